import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { fingerprint } from '@rainforest/protocol/channel';
import type { GetFactsResponse } from '@rainforest/protocol/messages';
import { coalesce } from '@rainforest/protocol/coalesce';
import type { Ledger } from '../ledger/ledger.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { BLOCKS, RELAY, SETTINGS, type Settings } from '../settings.ts';

export type Blocks = Pick<Ledger, 'onBlock' | 'requireReady' | 'isStalled'>;

export interface Identity {
  id: string;
  fingerprint: string;
  requestKey: Uint8Array;
  attestation: string;
}

// A ledger that has stopped sends no block either, so silence keeps the state fresh only this long.
const MAX_AGE_MS = 5000;

/** What the enclave tells anyone of the library, and when that may have changed. */
@Injectable()
export class LibraryService implements OnModuleInit {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(BLOCKS) private readonly blocks!: Blocks;

  private readonly listeners: (() => void)[] = [];
  private knownIdentity?: Identity;
  private cached?: { state: Promise<GetFactsResponse>; askedAt: number };
  private readonly ask = coalesce(() => askPublic(this.relay, publicCalls.getFacts, {}));

  onModuleInit(): void {
    this.blocks.onBlock(() => {
      this.changed();
    });
    this.changed();
  }

  async identity(): Promise<Identity> {
    if (!this.knownIdentity) {
      const { requestKey, attestation } = await this.relay.identity();
      const id = this.settings.libraryId;
      this.knownIdentity = { id, fingerprint: fingerprint(requestKey), requestKey, attestation };
    }
    return this.knownIdentity;
  }

  /** No older than the last block, or the last write through this API. */
  state(): Promise<GetFactsResponse> {
    const { cached } = this;
    return cached && performance.now() - cached.askedAt < MAX_AGE_MS ? cached.state : this.freshState();
  }

  /** Asks the ledger, whatever is cached. */
  freshState(): Promise<GetFactsResponse> {
    const state = this.ask();
    this.cached = { state, askedAt: performance.now() };
    state.catch(() => {
      if (this.cached?.state === state) this.cached = undefined;
    });
    return state;
  }

  /** Says that the ledger may have changed, so nothing read from it earlier is to be trusted. */
  changed(): void {
    this.cached = undefined;
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }
}
