import { sha256 } from '@noble/hashes/sha2.js';
import { type Bytes, sameBytes } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import { Uploader } from '../books/uploader.ts';

const pathOf = (hash: Uint8Array): string => `/uploads/attachments/${hex.encode(hash)}`;

/** What is too large for the ledger lies with the API, and the ledger holds its hash. Only librarians reach it. */
export class Attachments {
  readonly #actor: Actor;
  readonly #grants: Uploader;

  constructor(actor: Actor) {
    this.#actor = actor;
    this.#grants = new Uploader(actor);
  }

  async put(contents: Uint8Array): Promise<Bytes> {
    const hash = sha256(contents);
    const headers = { ...(await this.#grants.authorize()), 'content-type': 'application/octet-stream' };
    await this.#actor.server.request(pathOf(hash), { method: 'PUT', headers, body: contents as Bytes });
    return hash;
  }

  async get(hash: Uint8Array): Promise<Bytes> {
    const contents = await this.#actor.server.request(pathOf(hash), {
      headers: await this.#grants.authorize(),
    });
    if (sameBytes(sha256(contents), hash)) return contents;
    throw new RainforestError(
      'DAMAGED',
      'The server sent another attachment than the one that the ledger names.',
    );
  }
}
