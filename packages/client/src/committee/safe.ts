// A member's records on this device, encrypted. A step stores its record here before it sends anything.
// The ledger keeps a copy of her share. It never gets an approval, so a mask stays on the device that drew it.
import { concatBytes } from '@noble/hashes/utils.js';
import { type Bytes, fields } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import type { OpeningKeys } from '@rainforest/protocol/stored';
import { damaged, derive, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { base64, hex } from '@scure/base';
import { type KeyHistory, openWithAny } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { pause } from '../patience.ts';
import type { ProfileStore } from '../profile-store.ts';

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

/** Tells a locked device that erasing the seat would lose nothing. */
const keptMarkOf = ({ id, epoch }: Place): string => `${PREFIX}kept-${id}-${epoch}`;

/** The memo secret outlives a change of keys, in the former keys. */
const keyOf = (keys: OpeningKeys): Bytes =>
  derive(keys.secret('memo'), fields('rainforest-committee-records-v1'));

export class Safe {
  readonly #actor: Actor;
  readonly #history: KeyHistory;
  readonly #kept: Set<string>;

  /** `keptShares` are the formations for which the ledger has a copy of her share. */
  constructor(actor: Actor, history: KeyHistory, keptShares: Uint8Array[] = []) {
    this.#actor = actor;
    this.#history = history;
    this.#kept = new Set(keptShares.map((id) => hex.encode(id)));
  }

  async open(place: Place): Promise<Slot> {
    if (place.of === 'seat' && this.#kept.has(place.id)) {
      const slot = await this.#openHere(place).catch(ignoring('DAMAGED'));
      if (slot?.held && slot.held.kind !== 'enrolment') return slot;
      await this.#bringBack(place);
    }
    return this.#openHere(place);
  }

  /** Whether the ledger has a copy of a seat, and this device has noted that. It decrypts nothing. */
  async isKept(place: Place): Promise<boolean> {
    return this.#kept.has(place.id) && (await this.#actor.store.get(keptMarkOf(place))) !== undefined;
  }

  /** Has the ledger keep a seat whose record leads to her share with no further message from her. */
  async keep(place: Place): Promise<void> {
    const { store, enclave } = this.#actor;
    if (!this.#kept.has(place.id)) {
      const copy = base64.decode((await store.get(nameOf(place))) ?? '');
      await enclave.write(actions.keepShare, { id: hex.decode(place.id), copy });
      this.#kept.add(place.id);
    }
    if (!(await store.get(keptMarkOf(place)))) await store.put(keptMarkOf(place), '1');
  }

  async #bringBack(place: Place): Promise<void> {
    const { store, enclave } = this.#actor;
    const kept = await enclave
      .read(actions.getShare, { id: hex.decode(place.id) })
      .catch(ignoring('NOT_FOUND'));
    if (!kept) return;
    const stored = base64.encode(kept.copy);
    // A copy that does not open replaces nothing.
    (await this.#unwrap(this.#contextOf(place), stored))?.record.fill(0);
    await store.put(nameOf(place), stored);
    await this.keep(place);
  }

  #contextOf(place: Place): Bytes {
    const { enclave, account } = this.#actor;
    return fields('rainforest-committee-record-v1', enclave.libraryId, account, nameOf(place));
  }

  async #openHere(place: Place): Promise<Slot> {
    const { store, keys } = this.#actor;
    const [name, context] = [nameOf(place), this.#contextOf(place)];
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

  async erase(place: Place): Promise<void> {
    if (place.of === 'seat') await this.#actor.store.delete(keptMarkOf(place));
    await this.#actor.store.delete(nameOf(place));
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
    await pause(LOCK_POLL_MS);
  }
  throw new RainforestError(
    'CONFLICT',
    'Another tab or command is busy with the committee. Try again when it is done.',
  );
}
