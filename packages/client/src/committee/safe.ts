// A member's records on this device, encrypted. A step stores its record here before it sends anything.
import { concatBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { type KeyHistory, openWithAny } from '../accounts/former-keys.ts';
import type { OpeningKeys } from '../accounts/keys.ts';
import type { Actor } from '../actor.ts';
import { type Bytes, fields } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import { damaged, derive, unwrap, wrap } from '../symmetric.ts';
import type { ProfileStore } from '../types.ts';

const KINDS = ['enrolment', 'ceremony', 'share', 'approval'] as const;
const LOCK = 'committee';
const LOCK_POLL_MS = 100;
const LOCK_POLLS = 1200;

type Kind = (typeof KINDS)[number];

/** One record's place. */
export interface Slot {
  readonly held: { kind: Kind; record: Uint8Array } | undefined;
  /** Resolves once the record would survive a crash. It refuses if another has been written since this one was read. */
  replace(kind: Kind, record: Uint8Array): Promise<void>;
}

/** A proposal's id and an epoch name both kinds of record. */
export interface Place {
  /** A seat holds an enrolment, then a key generation, and then a share. */
  of: 'seat' | 'approval';
  id: string;
  epoch: number;
}

const PREFIX = 'committee-';
const nameOf = ({ of, id, epoch }: Place): string => `${PREFIX}${of}-${id}-${epoch}`;

/** The memo secret outlives a change of keys, in the former keys. */
const keyOf = (keys: OpeningKeys): Bytes =>
  derive(keys.secret('memo'), fields('rainforest-committee-records-v1'));

export class Safe {
  readonly #actor: Actor;
  readonly #history: KeyHistory;

  constructor(actor: Actor, history: KeyHistory) {
    this.#actor = actor;
    this.#history = history;
  }

  async open(place: Place): Promise<Slot> {
    const { store, enclave, account, keys } = this.#actor;
    const name = nameOf(place);
    const context = fields('rainforest-committee-record-v1', enclave.libraryId, account, name);
    let stored = await store.get(name);
    const slot = {
      held: stored === undefined ? undefined : await this.#unwrap(context, stored),
      async replace(kind: Kind, record: Uint8Array): Promise<void> {
        const tagged = concatBytes(Uint8Array.of(KINDS.indexOf(kind)), record);
        const next = base64.encode(await wrap(keyOf(keys), context, tagged).finally(() => tagged.fill(0)));
        if ((await store.get(name)) !== stored) {
          throw new RainforestError('CONFLICT', 'Another tab or command has taken this step.');
        }
        await store.put(name, next);
        [stored, slot.held] = [next, { kind, record }];
      },
    };
    return slot;
  }

  async places(): Promise<Place[]> {
    return (await this.#actor.store.keys(PREFIX)).flatMap((name) => {
      const [, of, id, epoch] = /^committee-(seat|approval)-([0-9a-f]{32})-(\d+)$/.exec(name) ?? [];
      return id ? [{ of: of as Place['of'], id, epoch: Number(epoch) }] : [];
    });
  }

  erase(place: Place): Promise<void> {
    return this.#actor.store.delete(nameOf(place));
  }

  async #unwrap(context: Bytes, stored: string): Promise<Slot['held']> {
    const what = 'This device’s committee record';
    let wrapped: Uint8Array;
    try {
      wrapped = base64.decode(stored);
    } catch {
      throw damaged(what);
    }
    const tagged = await openWithAny(this.#history, (keys) => unwrap(keyOf(keys), context, wrapped, what));
    return { kind: KINDS[tagged[0] ?? 0] ?? 'approval', record: tagged.subarray(1) };
  }
}

/** Keeps every other tab and command of this profile from taking steps meanwhile. */
export async function alone<Result>(store: ProfileStore, work: () => Promise<Result>): Promise<Result> {
  for (let polls = 0; polls < LOCK_POLLS; polls++) {
    const release = await store.claim(LOCK);
    if (release) return work().finally(release);
    await new Promise((resolve) => setTimeout(resolve, LOCK_POLL_MS));
  }
  throw new RainforestError(
    'CONFLICT',
    'Another tab or command is busy with the committee. Try again when it is done.',
  );
}
