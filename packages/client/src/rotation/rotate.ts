import { loadTdue } from '@rainforest/pq-wasm/tdue';
import { toFacts } from '../accounts/status.ts';
import { retryConflicts } from '../actions/conflicts.ts';
import { actions, present } from '../actions/enclave.ts';
import { stepId } from '../actions/journal.ts';
import type { Actor } from '../actor.ts';
import { allBookKeys, fetchShelf } from '../books/shelves.ts';
import { hasCode, RainforestError } from '../errors.ts';
import { inLanes } from '../lanes.ts';
import type { Rotation, RotationPlan, RotationProgress } from '../types.ts';

/** What the enclave takes in one request. */
const SHELVES_PER_UPDATE = 8;
/** The device encrypts one shelf while the library sends or commits others. */
const SHELVES_AT_ONCE = 3;

export interface RotateOptions {
  /** New keys with no new month, which costs no reader anything. */
  sameMonth?: boolean;
  /** Does nothing before the due date. */
  ifDue?: boolean;
  onProgress?: (progress: RotationProgress) => void;
}

export async function planRotation({ enclave }: Actor): Promise<RotationPlan> {
  const { facts, shelves, toUpdate, toWrite } = await enclave.read(actions.getRotation, {});
  const { month, generation, dueAt } = toFacts(present(facts));
  const due = enclave.now() * 1000 >= Date.parse(dueAt);
  return { month, generation, dueAt, due, shelves, lagging: toUpdate.length + toWrite.length };
}

export function rotate(
  actor: Actor,
  { sameMonth = false, ifDue, onProgress }: RotateOptions,
): Promise<Rotation> {
  const { enclave, journal } = actor;
  const finish = (): Promise<{ month: number }> => retryConflicts(() => moveShelves(actor, onProgress));
  return journal.run(['rotate', sameMonth], async (wishId, isRetry) => {
    const { generation, month, shelves, lagging, due } = await planRotation(actor);
    const isHers =
      isRetry && !due && (await enclave.outcome(actions.startRotation, stepId(wishId, generation)));
    if (lagging > 0 || isHers) {
      const finished = await finish();
      // After a leak, only a seed that is made now is known to be secret.
      if (!sameMonth) return { ...finished, shelves, rotated: true, resumed: true };
    }
    if (ifDue && !due) return { month, shelves: 0, rotated: false, resumed: false };
    onProgress?.({ step: 'token', done: 0, total: shelves });
    await sendToken(actor, generation, sameMonth, stepId(wishId, generation + 1));
    return { ...(await finish()), shelves, rotated: true, resumed: false };
  });
}

/** Starts nothing new, whatever has happened since the plan was read. */
export async function finishRotation(actor: Actor, onProgress: RotateOptions['onProgress']): Promise<void> {
  await retryConflicts(() => moveShelves(actor, onProgress));
}

/** Names the generation that it ends, so two librarians who rotate at once make one rotation. */
async function sendToken(
  actor: Actor,
  generation: number,
  sameMonth: boolean,
  actionId: Uint8Array,
): Promise<void> {
  const [tdue, { newest }] = await Promise.all([loadTdue(), actor.pass.refresh()]);
  const { seed, token } = tdue.rotate(newest.seed);
  try {
    await actor.enclave.write(
      actions.startRotation,
      { generation: generation + 1, sameMonth, seed, token },
      actionId,
    );
  } finally {
    // Accepted or not, it opens the shelves. The one that counts is read back from the ledger.
    seed.fill(0);
  }
}

/** Works from the ledger's list of what lags, so any librarian can take over at any point. */
async function moveShelves(
  actor: Actor,
  onProgress: RotateOptions['onProgress'],
): Promise<{ month: number }> {
  const { facts, shelves: total, toUpdate, toWrite } = await actor.enclave.read(actions.getRotation, {});
  const { generation, month } = present(facts);
  let done = total - toUpdate.length - toWrite.length;
  const advance = (shelves: number): void => {
    onProgress?.({ step: 'shelves', done: (done += shelves), total });
  };
  advance(0);
  while (toUpdate.length > 0) {
    const shelves = toUpdate.splice(0, SHELVES_PER_UPDATE);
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
async function shelfRewriter({ enclave, server, pass }: Actor): Promise<(id: number) => Promise<void>> {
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
