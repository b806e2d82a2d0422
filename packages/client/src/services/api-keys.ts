import { actions, keyId, present } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import type * as wire from '@rainforest/protocol/messages';
import { apiKeySigner, makeApiKey } from '@rainforest/protocol/services';
import { hex } from '@scure/base';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { parseId } from '../ids.ts';

const ID_SIZE = 8;

export interface ApiKey {
  id: string;
  name: string;
  /** The account of the librarian who made it. */
  createdBy: string;
  createdAt: string;
  revokedAt: string | null;
}

function describe({ keyId: hash, name, createdBy, createdAt, revokedAt }: wire.ApiKey): ApiKey {
  const times = { createdAt: isoTime(createdAt), revokedAt: revokedAt ? isoTime(revokedAt) : null };
  return { id: hex.encode(hash.subarray(0, ID_SIZE)), name, createdBy, ...times };
}

/** The keys with which integrators write through `Services`. For a librarian. */
export class ApiKeys {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Only a retry gives `key` again: the ledger keeps a hash. */
  async create(typed: string, options: WriteOptions = {}): Promise<ApiKey & Repeatable & { key: string }> {
    const [{ enclave, journal }, name] = [this.#actor(), typed.trim()];
    const purpose = { intent: ['createApiKey', name], what: () => `the API key “${name}”` };
    return journal.run(purpose, options, async (wish) => {
      const key = makeApiKey(enclave.requestKey, wish.secret);
      const { publicKey } = await apiKeySigner(key, enclave.requestKey);
      const created = await wish.write(actions.createApiKey, { keyId: keyId(publicKey), name });
      return { ...describe(present(created.key)), key, repeated: wish.repeated };
    });
  }

  /** Newest first, revoked ones too. */
  async list(): Promise<ApiKey[]> {
    const all: ApiKey[] = [];
    let cursor = 0;
    do {
      const { keys, next } = await this.#actor().enclave.read(actions.listApiKeys, { cursor });
      all.push(...keys.map(describe));
      cursor = next;
    } while (cursor);
    return all;
  }

  /** What the key stored can still be read, but no longer updated. */
  async revoke(id: string): Promise<void> {
    await this.#actor().enclave.write(actions.revokeApiKey, { id: parseId('an API key', id, ID_SIZE) });
  }
}
