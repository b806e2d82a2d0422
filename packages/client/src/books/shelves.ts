// Book keys, on a shelf or among its arrivals.
import { fromBinary } from '@bufbuild/protobuf';
import { loadTdue } from '@rainforest/pq-wasm/tdue';
import { fields, type Bytes } from '@rainforest/protocol/bytes';
import { openNotice } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { ShelfSchema, type Arrival, type Shelf } from '@rainforest/protocol/messages';
import { SHELF_ROW_BYTES } from '@rainforest/protocol/stored';
import { importKey, KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import type { Server } from '../server.ts';
import type { Access } from './pass.ts';

export function fetchShelfNotice(
  server: Server,
  { headers }: Access,
  id: number,
  signal?: AbortSignal,
): Promise<Bytes> {
  return server.download(
    `/shelves/${id}`,
    () => Promise.resolve({ headers, cache: 'no-store' }),
    SHELF_ROW_BYTES,
    { signal },
  );
}

export async function fetchShelf(server: Server, access: Access, id: number): Promise<Shelf> {
  return shelfIn(access, await fetchShelfNotice(server, access, id), id);
}

/** Takes only a shelf that the enclave signed: whether a forged one decrypts would betray the seed. */
export async function shelfIn(access: Access, notice: Uint8Array, id: number): Promise<Shelf> {
  const shelf = fromBinary(ShelfSchema, await openNotice(access, 'shelf', notice));
  if (shelf.id !== id)
    throw new RainforestError('DAMAGED', `The library sent another shelf than shelf ${id}.`);
  return shelf;
}

function seedOf({ seeds }: Access, generation: number): Uint8Array {
  const found = seeds.find((seed) => seed.generation === generation);
  if (!found) throw new RainforestError('NOT_SUBSCRIBED', 'This shelf is under the seed of another month.');
  return found.seed;
}

const arrivalContext = ({ libraryId }: Access, bookId: string): Bytes =>
  fields('rainforest-arrival-v1', libraryId, bookId);

/** By seed, and only for as long as the access that holds it. */
const arrivalsKeys = new WeakMap<Uint8Array, Promise<CryptoKey>>();

function arrivalsKey(seed: Uint8Array): Promise<CryptoKey> {
  const key = arrivalsKeys.get(seed) ?? loadTdue().then((tdue) => importKey(tdue.arrivalsKey(seed)));
  arrivalsKeys.set(seed, key);
  return key;
}

export async function wrapArrival(access: Access, bookId: string, bookKey: Uint8Array): Promise<Bytes> {
  return wrap(await arrivalsKey(access.newest.seed), arrivalContext(access, bookId), bookKey);
}

async function unwrapArrival(access: Access, { generation, bookId, wrappedKey }: Arrival): Promise<Bytes> {
  const key = await arrivalsKey(seedOf(access, generation));
  return unwrap(key, arrivalContext(access, bookId), wrappedKey, 'The book’s key');
}

async function shelvedKeys(access: Access, { ciphertext, generation }: Shelf): Promise<Uint8Array> {
  return ciphertext.length
    ? (await loadTdue()).decrypt(seedOf(access, generation), ciphertext)
    : new Uint8Array();
}

export async function bookKeyAt(access: Access, shelf: Shelf, slot: number): Promise<Uint8Array> {
  const arrival = shelf.arrivals.find((candidate) => candidate.slot === slot);
  if (arrival) return unwrapArrival(access, arrival);
  const keys = await shelvedKeys(access, shelf);
  const key = keys.slice(slot * KEY_SIZE, (slot + 1) * KEY_SIZE);
  keys.fill(0);
  if (key.length < KEY_SIZE)
    throw new RainforestError('DAMAGED', 'The book’s key is missing from its shelf.');
  return key;
}

/** The message of the shelf that takes this one's place: slot after slot, arrivals included. */
export async function allBookKeys(access: Access, shelf: Shelf): Promise<Uint8Array> {
  const shelved = await shelvedKeys(access, shelf);
  const keys = new Uint8Array(shelved.length + shelf.arrivals.length * KEY_SIZE);
  keys.set(shelved);
  shelved.fill(0);
  const shelve = async (arrival: Arrival): Promise<void> => {
    // A key that never opened is lost already. Stopping here would block every later rotation too.
    const key = await unwrapArrival(access, arrival).catch(ignoring('DAMAGED'));
    if (key?.length === KEY_SIZE) keys.set(key, arrival.slot * KEY_SIZE);
  };
  await Promise.all(shelf.arrivals.map(shelve));
  return keys;
}
