import { randomBytes, type Bytes } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { encodeBundle, type SmallBlob } from '@rainforest/protocol/stored';
import { hex } from '@scure/base';
import { createSHA256 } from 'hash-wasm';
import type { Actor } from '../actor.ts';
import { renewingGrant } from '../grant.ts';
import { pause } from '../patience.ts';
import { jsonPost } from '../server.ts';

/** Leaves room in a bundle's 8 MiB for the blobs' hashes and sizes. */
const BUNDLED_BYTES = 7 * 2 ** 20;
/** A connection that drops for a moment costs one part, not the book. */
const RETRY_DELAYS_MS = [500, 2000, 5000];

/** Writes blobs to the store, under grants from the enclave. */
export class Uploader {
  readonly #actor: Actor;
  readonly #signal: AbortSignal | undefined;
  readonly #grant: () => Promise<string>;

  constructor(actor: Actor, signal?: AbortSignal) {
    this.#signal = signal;
    this.#actor = actor;
    this.#grant = renewingGrant(actor.enclave, actions.getUploadGrant);
  }

  /** Refuses anyone but a librarian. */
  async authorize(): Promise<{ authorization: string }> {
    return { authorization: await this.#grant() };
  }

  /** Returns the blob's name: its SHA-256. */
  async upload(
    pieces: AsyncIterable<Uint8Array> | Uint8Array[],
    onSent?: (bytes: number) => void,
  ): Promise<Uint8Array> {
    const path = `/uploads/${hex.encode(randomBytes(16))}`;
    const hasher = await createSHA256();
    let size = 0;
    for await (const part of partsOf(pieces)) {
      hasher.update(part);
      await this.#send(`${path}/${size / Max.UPLOAD_PART_BYTES}`, (grant) => ({
        method: 'PUT',
        headers: { ...grant, 'content-type': 'application/octet-stream' },
        body: part,
      }));
      size += part.length;
      onSent?.(size);
    }
    const hash = hasher.digest('binary');
    await this.#send(path, (grant) => jsonPost({ size, hash: hex.encode(hash) }, grant));
    return hash;
  }

  /** In as few requests as they fit. */
  async uploadBundles(blobs: SmallBlob[]): Promise<void> {
    for (const bundle of inBundles(blobs)) {
      const body = encodeBundle(bundle);
      await this.#send('/uploads', (grant) => ({
        method: 'POST',
        headers: { ...grant, 'content-type': 'application/octet-stream' },
        body,
      }));
    }
  }

  async #send(path: string, requestWith: (grant: Record<string, string>) => RequestInit): Promise<void> {
    const attempt = async (): Promise<Uint8Array> => {
      this.#signal?.throwIfAborted();
      return this.#actor.server.request(path, requestWith(await this.authorize()));
    };
    for (const delay of RETRY_DELAYS_MS) {
      if (await attempt().catch(ignoring('UNAVAILABLE'))) return;
      await pause(delay);
    }
    await attempt();
  }
}

function* inBundles(blobs: SmallBlob[]): Generator<SmallBlob[]> {
  let [bundle, size]: [SmallBlob[], number] = [[], 0];
  for (const blob of blobs) {
    if (size + blob.bytes.length > BUNDLED_BYTES) {
      yield bundle;
      [bundle, size] = [[], 0];
    }
    bundle.push(blob);
    size += blob.bytes.length;
  }
  if (bundle.length > 0) yield bundle;
}

/** Each part is valid until the next is asked for. */
async function* partsOf(pieces: AsyncIterable<Uint8Array> | Uint8Array[]): AsyncGenerator<Bytes> {
  const part = new Uint8Array(Max.UPLOAD_PART_BYTES);
  let filled = 0;
  for await (let piece of pieces) {
    while (piece.length > 0) {
      const taken = piece.subarray(0, Max.UPLOAD_PART_BYTES - filled);
      part.set(taken, filled);
      piece = piece.subarray(taken.length);
      filled = (filled + taken.length) % Max.UPLOAD_PART_BYTES;
      if (filled === 0) yield part;
    }
  }
  if (filled > 0) yield part.subarray(0, filled);
}
