import { loadTdue } from '@rainforest/pq-wasm/tdue';
import { actions, present } from '@rainforest/protocol/channel';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { allBookKeys, fetchShelf } from '../books/shelves.ts';
import { inLanes } from '../lanes.ts';

/** The device encrypts one shelf while the library sends or commits others. */
const SHELVES_AT_ONCE = 3;

export interface RotationProgress {
  step: 'token' | 'shelves';
  done: number;
  total: number;
}

/** A librarian or the steward. */
export type Rotator = Pick<Actor, 'enclave' | 'server' | 'pass'>;

export type OnProgress = (progress: RotationProgress) => void;

/** Works from the ledger's list of what lags, so any librarian can take over at any point. Returns the running month. */
export function moveShelves(actor: Rotator, onProgress?: OnProgress): Promise<{ month: number }> {
  return retryConflicts(() => moveLagging(actor, onProgress));
}

async function moveLagging(actor: Rotator, onProgress?: OnProgress): Promise<{ month: number }> {
  const { facts, shelves: total, toUpdate, toWrite } = await actor.enclave.read(actions.getRotation, {});
  const { generation, month } = present(facts);
  let done = total - toUpdate.length - toWrite.length;
  const advance = (shelves: number): void => {
    onProgress?.({ step: 'shelves', done: (done += shelves), total });
  };
  advance(0);
  while (toUpdate.length > 0) {
    const shelves = toUpdate.splice(0, Max.SHELVES_PER_UPDATE);
    await actor.enclave.write(actions.updateShelves, { generation, shelves });
    advance(shelves.length);
  }
  if (toWrite.length === 0) return { month };
  const rewrite = await shelfRewriter(actor);
  await inLanes(SHELVES_AT_ONCE, toWrite, async (id) => {
    await rewrite(id);
    advance(1);
  });
  return { month };
}

/** Returns a function that encrypts a shelf anew with its arrivals, which also clears the noise of earlier updates. */
async function shelfRewriter({ enclave, server, pass }: Rotator): Promise<(id: number) => Promise<void>> {
  const [tdue, access] = await Promise.all([loadTdue(), pass.refresh()]);
  const publicKey = tdue.publicKey(access.newest.seed);
  return async (id) => {
    const shelf = await fetchShelf(server, access, id).catch((error: unknown) => {
      // The ticket has ended, so another librarian has finished this rotation and begun the next.
      if (!hasCode(error, 'NOT_SUBSCRIBED')) throw error;
      throw new RainforestError('CONFLICT', 'Another librarian has just rotated the keys.');
    });
    const keys = await allBookKeys(access, shelf);
    const ciphertext = tdue.encrypt(publicKey, keys);
    // This becomes the only copy of the keys, so it is opened once before it replaces anything.
    const reopened = tdue.decrypt(access.newest.seed, ciphertext);
    const difference = keys.reduce((sum, byte, i) => sum | (byte ^ (reopened[i] ?? 256)), 0);
    keys.fill(0);
    reopened.fill(0);
    if (difference)
      throw new RainforestError('DAMAGED', `The new shelf ${id} does not decrypt, so the old one was kept.`);
    await enclave.write(actions.writeShelf, { id, revision: shelf.revision, ciphertext });
  };
}
