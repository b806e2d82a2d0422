import { randomBytes } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { isoTime } from '@rainforest/protocol/iso-time';
import type { GetStatusResponse } from '@rainforest/protocol/messages';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import { keyHistory, type Holder, type KeyHistory } from '../accounts/former-keys.ts';
import { formatAmount } from '../billing/money.ts';
import { type Facts, toFacts } from '../facts.ts';
import type { ProfileStore } from '../profile-store.ts';
import { Attempt } from './attempt.ts';
import { secretOfKey } from './idempotency-key.ts';
import { digestOf } from './journal-cipher.ts';
import { Entries, isEntryName, type Claim, type ClaimedEntry, type Entry } from './journal-entries.ts';
import { EarlierAttempt, repeatNotice, type LostAnswer } from './lost-answer.ts';
import { endingOf, settle } from './settle.ts';
import { settleUndated, undatedPrefix } from './undated-entries.ts';
import { stepId, wishId, type Purpose, type Wish, type WriteOptions } from './wish.ts';

const RETRY_SECONDS = 3600;

type Act<T> = (attempt: Attempt) => Promise<T>;

/** What one call knows of her account and of this device's entries. */
interface Standing {
  status: GetStatusResponse;
  facts: Facts;
  history: KeyHistory;
  entries: Entries;
}

const idOf = ({ secret }: Entry): Uint8Array => wishId(hex.decode(secret));

/**
 * Keeps each write that would count twice, from just before it is sent until its outcome reaches the caller.
 * An equal call that comes soon is a retry, and has the same action ids. A later one is refused once.
 */
export class Journal {
  readonly #store: ProfileStore;
  readonly #holder: Holder;

  constructor(store: ProfileStore, holder: Holder) {
    this.#store = store;
    this.#holder = holder;
  }

  async run<T>(purpose: Purpose, options: WriteOptions, act: (wish: Wish) => Promise<T>): Promise<T> {
    const standing = await this.#standing();
    const what = purpose.what((amount) => formatAmount(amount, standing.facts));
    const telling: Act<T> = async (wish) => {
      const result = await act(wish);
      if (wish.repeated) options.onRepeat?.(repeatNotice(what, wish.earlier));
      return result;
    };
    if (options.idempotencyKey !== undefined)
      return this.#runKeyed(standing, purpose, options.idempotencyKey, telling);
    const earlier = await this.#retried(standing, purpose, what, options);
    const claimed = earlier ?? {
      ...(await standing.entries.claimNew()),
      entry: {
        secret: hex.encode(randomBytes(KEY_SIZE)),
        digest: hex.encode(digestOf(purpose.intent)),
        what,
        steps: purpose.steps ?? 1,
        at: this.#holder.enclave.now(),
        month: standing.facts.month,
      },
    };
    return this.#runEntry(standing, claimed, { isRetry: earlier !== undefined, ...options }, telling);
  }

  /** Decides how each ended, so that an equal act is a new one. They are listed until they are dismissed. */
  async lostAnswers(): Promise<LostAnswer[]> {
    if (!(await this.#store.keys('action-')).some(isEntryName)) return [];
    const { entries, facts } = await this.#standing();
    const lost = await settleUndated(this.#store, this.#holder.enclave, facts.generation);
    for (const answer of lost) await entries.keepTold(answer);
    const told: LostAnswer[] = [];
    for await (const { name, entry, release } of entries.claimEach(() => true)) {
      try {
        const answer = await this.#settled(name, entry);
        if (!entry.ending) await entries.save(name, { ...entry, ending: answer.ending });
        told.push(answer);
      } finally {
        await release();
      }
    }
    return told.sort((a, b) => (a.at ?? '').localeCompare(b.at ?? ''));
  }

  async dismiss(id: string): Promise<void> {
    if (!isEntryName(id)) throw new RainforestError('BAD_INPUT', 'That is not the id of a lost answer.');
    await this.#store.delete(id);
  }

  async #standing(): Promise<Standing> {
    const status = await this.#holder.enclave.read(actions.getStatus, {});
    const history = await keyHistory(this.#holder, status.formerKeys);
    return {
      status,
      facts: toFacts(present(status.facts)),
      history,
      entries: new Entries(this.#store, history),
    };
  }

  async #settled(name: string, entry: Entry): Promise<LostAnswer> {
    const ending = entry.ending ?? (await settle(this.#holder.enclave, idOf(entry), entry.steps));
    return { id: name, what: entry.what, at: entry.at ? isoTime(BigInt(entry.at)) : null, ending };
  }

  /** The entry that this call is a retry of. If there are only older ones, they end here, and so does the call. */
  async #retried(
    { entries, facts }: Standing,
    purpose: Purpose,
    what: string,
    options: WriteOptions,
  ): Promise<ClaimedEntry | undefined> {
    const digest = hex.encode(digestOf(purpose.intent));
    const lapsed: ClaimedEntry[] = [];
    try {
      for await (const claimed of entries.claimEach((entry) => entry.digest === digest && !entry.ending)) {
        lapsed.push(claimed);
        if (await this.#isRecent(claimed.entry, facts, purpose)) return lapsed.pop();
      }
      const prefix = undatedPrefix(this.#holder, purpose.intent);
      const undated = await settleUndated(this.#store, this.#holder.enclave, facts.generation, prefix);
      const lost = undated.map((answer) => ({ ...answer, what }));
      for (const { name, entry } of lapsed) lost.push(await this.#settled(name, entry));
      const unclaimed = undated.map(({ id }) => ({ name: id, release: () => Promise.resolve() }));
      await Promise.all([...unclaimed, ...lapsed.splice(0)].map((claim) => this.#forget(claim, options)));
      if (lost.length > 0 && !purpose.guardsItself) throw new EarlierAttempt(lost);
      return undefined;
    } finally {
      for (const { release } of lapsed) await release();
    }
  }

  async #isRecent(entry: Entry, { month }: Facts, { endsMonth = false }: Purpose): Promise<boolean> {
    const { enclave } = this.#holder;
    if (Math.abs(enclave.now() - entry.at) > RETRY_SECONDS) return false;
    const ending = await endingOf(enclave, stepId(idOf(entry), 0));
    // It was being settled when its tab or process ended.
    if (ending === 'notDone') return false;
    return month === entry.month || (endsMonth && ending !== undefined && month === entry.month + 1);
  }

  /** Deletes an entry if its outcome reaches the caller. It stays claimed until that is known, so no call is its retry. */
  async #forget({ name, release }: Claim, { signal, delivered }: WriteOptions): Promise<void> {
    const end = async (isTold: boolean): Promise<void> => {
      try {
        if (isTold) await this.#store.delete(name);
      } finally {
        await release();
      }
    };
    if (signal?.aborted || !delivered) return end(!signal?.aborted);
    // Delivery waits for this call. If the deletion then fails, an equal call says that it is a repeat.
    void delivered.then(end, () => end(false)).catch(() => undefined);
  }

  /** The ledger holds what an entry would, so the device keeps nothing. */
  async #runKeyed<T>(
    { status, history }: Standing,
    { intent }: Purpose,
    key: string,
    act: Act<T>,
  ): Promise<T> {
    const secret = await secretOfKey(this.#holder, history, key, intent);
    const attempt = new Attempt(this.#holder.enclave, secret, status);
    await attempt.findEarlier();
    return attempt.run(act, () => attempt.findEarlier());
  }

  async #runEntry<T>(
    { status, entries }: Standing,
    { name, entry, release }: ClaimedEntry,
    { isRetry, signal, delivered }: WriteOptions & { isRetry: boolean },
    act: Act<T>,
  ): Promise<T> {
    const { enclave } = this.#holder;
    let saved = isRetry ? Promise.resolve() : undefined;
    let released: Promise<void> | undefined;
    // A caller who has left may be back before this attempt ends, and must find the entry free.
    const letGo = (): Promise<void> => (released ??= Promise.resolve(saved).then(release, release));
    const onAbort = (): void => void letGo().catch(() => undefined);
    const attempt = new Attempt(enclave, hex.decode(entry.secret), status, async () => {
      signal?.throwIfAborted();
      await (saved ??= entries.save(name, entry));
    });
    signal?.addEventListener('abort', onAbort);
    try {
      if (isRetry) await attempt.findEarlier();
      const result = await attempt.run(act, async () => {
        if (signal?.aborted) return false;
        const isInDoubt = isRetry || attempt.wentUnanswered;
        if (isInDoubt && (await settle(enclave, attempt.id, 1)) !== 'notDone') {
          await attempt.findEarlier();
          return true;
        }
        // The refusal is final, and she is about to hear it.
        if (saved && !signal?.aborted) await this.#store.delete(name);
        return false;
      });
      if (saved) await (released ??= this.#forget({ name, release }, { signal, delivered }));
      return result;
    } finally {
      signal?.removeEventListener('abort', onAbort);
      await letGo();
    }
  }
}
