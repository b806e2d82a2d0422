// Fetches a file and its key, and tells the server only which crowd the file is in.
// docs/specifications/private-fetch.md says why no request here follows from what an answer holds.
import { answerSize, ask, loadFetch, type Question } from '@rainforest/pq-wasm/fetch';
import { loadTdue } from '@rainforest/pq-wasm/tdue';
import type { Bytes, ByteSource } from '@rainforest/protocol/bytes';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { bodySize, decryptBody, SHELF_ROW_BYTES } from '@rainforest/protocol/stored';
import { damaged } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import { type CrowdPlace, type FileLocation, SLOTS_PER_SHELF } from '../catalogue/types.ts';
import type { Server, Transfer } from '../server.ts';
import type { Access } from './pass.ts';
import { bookKeyAt, fetchShelfNotice, shelfIn } from './shelves.ts';

/** Up to this many, she takes them all. Past it they are one more crowd. */
const FEW_SHELVES = 8;

type File = FileLocation['file'];
/** An answer that has arrived whole, and that nothing has looked at yet. */
type Unopened = () => Bytes;

/** The shelves that were fetched under an access, and how many slots the catalogue knew of then. */
const heldShelves = new WeakMap<Access, { slots: number; notices: Bytes[] }>();

export const changedCrowd = (): RainforestError =>
  new RainforestError('CONFLICT', 'The books that this one is hidden among have changed. Open it again.');

/** Spares the first `openBook` the wait for its WebAssembly. */
export async function loadShelfOpener(): Promise<void> {
  await Promise.all([loadTdue(), loadFetch()]);
}

export async function fetchAsSubscriber(
  actor: Actor,
  file: File,
  crowd: CrowdPlace,
  transfer: Transfer,
): Promise<ByteSource> {
  const [access, row, notice] = await actor.pass.use((access) =>
    Promise.all([
      Promise.resolve(access),
      fetchRow(actor.server, `${crowd.name}/${crowd.hash}`, crowd, access.headers, transfer),
      fetchShelves(actor, access, file.shelf, transfer),
      loadTdue(),
    ]),
  );
  const key = await bookKeyAt(access, await shelfIn(access, notice(), file.shelf), file.slot);
  return openRow(actor, file, row(), key);
}

/** For a member with no ticket. The server leaves out every row that is not free. */
export async function fetchFree(
  actor: Actor,
  file: File,
  crowd: CrowdPlace,
  transfer: Transfer,
): Promise<ByteSource> {
  const row = await fetchRow(actor.server, `${crowd.name}/${crowd.hash}/free`, crowd, {}, transfer);
  return openRow(actor, file, row(), hex.decode(file.freeKey ?? ''));
}

async function fetchRow(
  server: Server,
  crowd: string,
  { rows, row, rowSize }: Pick<CrowdPlace, 'rows' | 'row' | 'rowSize'>,
  headers: Record<string, string>,
  transfer: Transfer,
): Promise<Unopened> {
  let question: Question;
  // It runs again if the server is busy, so that no secret serves two requests.
  async function prepare(): Promise<RequestInit> {
    question = await ask(rows, row);
    const type = { 'content-type': 'application/octet-stream' };
    return { method: 'POST', headers: { ...headers, ...type }, body: question.query };
  }
  const size = answerSize(rowSize);
  const answer = await server
    .download(`/crowds/${crowd}`, prepare, size, transfer)
    .catch((error: unknown) => {
      if (!hasCode(error, 'NOT_FOUND', 'CONFLICT')) throw error;
      throw changedCrowd();
    });
  return () => {
    if (answer.length !== size) throw damaged('The library’s answer');
    return question.open(answer);
  };
}

/** Whether they are fetched again depends on the catalogue, and never on the shelf. */
async function fetchShelves(
  { server, catalogue }: Actor,
  access: Access,
  shelf: number,
  { signal }: Transfer,
): Promise<Unopened> {
  const slots = await catalogue.slots();
  const rows = Math.ceil(slots / SLOTS_PER_SHELF);
  if (rows > FEW_SHELVES) {
    const opened = await fetchRow(
      server,
      `shelves/${rows}`,
      { rows, row: shelf, rowSize: SHELF_ROW_BYTES },
      access.headers,
      {
        signal,
      },
    );
    return () => {
      const row = opened();
      return row.subarray(4, 4 + new DataView(row.buffer, row.byteOffset).getUint32(0, true));
    };
  }
  let held = heldShelves.get(access);
  if (held?.slots !== slots) {
    const notices = await Promise.all(
      Array.from({ length: rows }, (_, id) => fetchShelfNotice(server, access, id, signal)),
    );
    heldShelves.set(access, (held = { slots, notices }));
  }
  const { notices } = held;
  return () => notices[shelf] ?? new Uint8Array();
}

/** Wipes the key. */
async function openRow(
  { enclave }: Actor,
  { contentId, size, blob }: File,
  row: Bytes,
  key: Uint8Array,
): Promise<ByteSource> {
  try {
    const body = row.subarray(0, bodySize(size));
    if (hex.encode(new Uint8Array(await crypto.subtle.digest('SHA-256', body))) !== blob)
      throw damaged('The stored copy of this book');
    const label = { libraryId: enclave.libraryId, bookId: contentId, size };
    return await decryptBody(key, label, (start, end) => Promise.resolve(body.subarray(start, end)));
  } finally {
    key.fill(0);
  }
}
