import { join } from 'node:path';
import { deriveKeys, type Keys, SEED_SIZE } from '@rainforest/client/cards';
import { openSteward, type Steward } from '@rainforest/client/steward';
import { randomBytes } from '@rainforest/protocol/bytes';
import { coalesce } from '@rainforest/protocol/coalesce';
import { hasCode } from '@rainforest/protocol/errors';
import { keep, type Kept } from './kept.ts';

export type Ledger = Steward;

interface Identity {
  seed: string;
  /** Of the first library that it reached. It works for no other. */
  library: string | null;
}

const newSeed = (): string => Buffer.from(randomBytes(SEED_SIZE)).toString('base64');
const seedOf = ({ seed }: Identity): Uint8Array => Buffer.from(seed, 'base64');

/** The steward's keys, and whether the library has appointed them. */
export class Post {
  keys: Keys;
  readonly #identity: Kept<Identity>;
  readonly #url: string;
  readonly #log: (event: string) => void;
  #ledger: Ledger | undefined;

  private constructor(identity: Kept<Identity>, keys: Keys, url: string, log: (event: string) => void) {
    this.keys = keys;
    this.#identity = identity;
    this.#url = url;
    this.#log = log;
  }

  /** It asks the library nothing yet. */
  static async open(folder: string, url: string, log: (event: string) => void): Promise<Post> {
    const identity = await keep<Identity>(join(folder, 'keys.json'), { seed: newSeed(), library: null });
    await identity.save();
    return new Post(identity, await deriveKeys(seedOf(identity.value)), url, log);
  }

  /** Undefined while it is not appointed. Dismissed keys are refused for good, so it then makes new ones. */
  readonly appointment = coalesce(async (): Promise<Ledger | undefined> => {
    try {
      const ledger = await this.#reach();
      return (await ledger.account()) ? ledger : undefined;
    } catch (error) {
      if (!hasCode(error, 'REVOKED')) throw error;
      await this.#replaceKeys();
      return undefined;
    }
  });

  async #reach(): Promise<Ledger> {
    const { value } = this.#identity;
    this.#ledger ??= await openSteward(this.#url, seedOf(value), { fingerprint: value.library ?? undefined });
    value.library = this.#ledger.fingerprint;
    await this.#identity.save();
    return this.#ledger;
  }

  async #replaceKeys(): Promise<void> {
    const { value } = this.#identity;
    value.seed = newSeed();
    await this.#identity.save();
    this.keys.wipe();
    this.keys = await deriveKeys(seedOf(value));
    this.#ledger = undefined;
    this.#log('It was dismissed. It has made new keys, which a librarian may appoint.');
  }
}
