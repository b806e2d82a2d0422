import { constants } from 'node:fs';
import { access, statfs } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { LedgerError } from '../ledger/ledger.ts';
import { type Blocks, LibraryService } from '../library/library.service.ts';
import type { Relay } from '../relay/relay.ts';
import { BLOCKS, RELAY, SETTINGS, type Settings } from '../settings.ts';

const PATIENCE_MS = 3000;
/** Between two examinations, however many callers ask. */
const REST_MS = 250;
const RETRY_MS = 2000;
/** The orderer takes this much at once for each file of its log. */
const LEAST_FREE_BYTES = 64e6;

const unhealthy = (reason: string): RainforestError =>
  new RainforestError('UNAVAILABLE', `Nothing can be written. ${reason}`);

/** Whether a write would commit now. Asking writes nothing. */
@Injectable()
export class Health implements OnModuleInit, OnModuleDestroy {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(BLOCKS) private readonly ledger!: Blocks;
  @Inject(LibraryService) private readonly library!: LibraryService;

  private examination?: Promise<void>;
  private rested: Promise<void> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  onModuleInit(): void {
    this.timer = setInterval(() => void this.retryAfterStall().catch(() => undefined), RETRY_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  async require(): Promise<void> {
    await this.examine();
    if (this.ledger.isStalled) throw unhealthy('The last write did not commit.');
  }

  /** A balancer sends no more writes to an API whose last one failed, so only one of its own can show that they work again. */
  private async retryAfterStall(): Promise<void> {
    if (!this.ledger.isStalled) return;
    await this.examine();
    await this.relay.tick();
  }

  private examine(): Promise<void> {
    return (this.examination ??= this.rested
      .then(() => this.examineParts())
      .finally(() => {
        [this.examination, this.rested] = [undefined, sleep(REST_MS)];
      }));
  }

  private async examineParts(): Promise<void> {
    await Promise.all((this.settings.writtenFolders ?? []).map(requireRoom));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    // A little later than the signal, so that a node which is silent is named.
    const silence = sleep(PATIENCE_MS + REST_MS, undefined, { ref: false }).then(() => {
      throw unhealthy('The peer or the enclave does not answer.');
    });
    try {
      await Promise.race([
        Promise.all([this.ledger.requireReady(signal), this.library.freshState()]),
        silence,
      ]);
    } catch (error) {
      if (!(error instanceof LedgerError)) throw error;
      // Fabric's own words, after the colon, may hold a node's address.
      throw unhealthy(error.message.replace(/:.*/s, '.'));
    }
  }
}

async function requireRoom(folder: string): Promise<void> {
  const [{ bavail, bsize, files, ffree }] = await Promise.all([
    statfs(folder),
    access(folder, constants.W_OK),
  ]).catch(() => {
    throw unhealthy('The library’s disk is missing or read-only.');
  });
  if (bavail * bsize < LEAST_FREE_BYTES || (files > 0 && ffree === 0))
    throw unhealthy('The library’s disk is full.');
}
