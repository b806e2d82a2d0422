// How the journal's entries rest in a profile's store.
import { fields, randomBytes, utf8 } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { base64, hex } from '@scure/base';
import type { KeyHistory } from '../accounts/former-keys.ts';
import type { ProfileStore } from '../profile-store.ts';
import { openNote, sealNote } from './journal-cipher.ts';
import type { Ending, LostAnswer } from './lost-answer.ts';

const PREFIX = 'action-';
const NAME = /^action-[0-9a-f]{32}$/;
const CONTEXT = fields('rainforest-journal-entry-v2');
/** So that an entry's size does not tell what it is about. */
const PADDED_LENGTH = 1024;

/** A write that was sent, and whose outcome has not reached its caller. */
export interface Entry {
  /** In hexadecimal, as the intent's digest is. */
  secret: string;
  digest: string;
  what: string;
  steps: number;
  /** By the enclave's clock, in seconds since 1970. It is 0 for one that was undated. */
  at: number;
  month: number;
  /** Once this is set, the entry only waits to be dismissed, and no call is a retry of it. */
  ending?: Ending;
}

/** A name that this call alone holds. */
export interface Claim {
  name: string;
  release: () => Promise<void>;
}

export type ClaimedEntry = Claim & { entry: Entry };

export class Entries {
  readonly #store: ProfileStore;
  readonly #history: KeyHistory;

  constructor(store: ProfileStore, history: KeyHistory) {
    this.#store = store;
    this.#history = history;
  }

  /** Skips what a running call holds: a like call beside this one is another wish. Release each that you take. */
  async *claimEach(isWanted: (entry: Entry) => boolean): AsyncGenerator<ClaimedEntry> {
    for (const name of (await this.#store.keys(PREFIX)).filter((key) => NAME.test(key))) {
      const seen = await this.#read(name);
      const release = seen && isWanted(seen) && (await this.#store.claim(name));
      if (!release) continue;
      // Its owner may have finished since it was read.
      const entry = await this.#read(name);
      if (entry && isWanted(entry)) yield { name, entry, release };
      else await release();
    }
  }

  async claimNew(): Promise<Claim> {
    const name = PREFIX + hex.encode(randomBytes(16));
    const release = await this.#store.claim(name);
    if (!release) throw new RainforestError('INTERNAL', 'The profile’s store refused a name that is new.');
    return { name, release };
  }

  async save(name: string, entry: Entry): Promise<void> {
    const text = utf8(JSON.stringify(entry).padEnd(PADDED_LENGTH));
    await this.#store.put(name, base64.encode(await sealNote(this.#history[0], CONTEXT, text)));
  }

  /** Puts an entry that only waits to be dismissed in the place of an undated one. */
  async keepTold({ id, what, ending }: LostAnswer): Promise<void> {
    const entry = { secret: '', digest: '', what, steps: 1, at: 0, month: 0, ending };
    await this.save(PREFIX + id.slice(-32), entry);
    await this.#store.delete(id);
  }

  /** One that does not open is damaged, or of an account that had this profile before. It must not block her writes. */
  async #read(name: string): Promise<Entry | undefined> {
    const stored = await this.#store.get(name);
    const open = async (text: string): Promise<Uint8Array> =>
      openNote(this.#history, CONTEXT, base64.decode(text));
    const opened = stored && (await open(stored).catch(() => undefined));
    return opened ? (JSON.parse(new TextDecoder().decode(opened)) as Entry) : undefined;
  }
}

export const isEntryName = (name: string): boolean => /^action-[0-9a-f-]+$/.test(name);
