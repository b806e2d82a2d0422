// When both boxes are always written together, the library cannot tell a note from a turn of the page.
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { boxGrant, withGrant } from './boxes.ts';
import { BOXES, type HeldBox, Replica } from './replica.ts';
import type { BoxWrite } from './types.ts';

const SWAP_ATTEMPTS = 8;

interface Pulled {
  replica: Replica;
  held: HeldBox;
}

/** What the last whole exchange left in the library, and the grant that it used. */
const latest = new WeakMap<Actor, { boxes: Pulled[]; authorization: string }>();

const successes = <Value>(outcomes: PromiseSettledResult<Value>[]): Value[] =>
  outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));

/** Afterwards each box and this device's copy hold all that either held. One that fails does not hold up the other. */
export async function exchange(actor: Actor): Promise<void> {
  const authorization = await boxGrant(actor);
  const pull = async (replica: Replica): Promise<Pulled & { isBehind: boolean }> => {
    const { isBehind, ...held } = await replica.pull();
    return { replica, held, isBehind };
  };
  const push = async ({ replica, held }: Pulled): Promise<Pulled> => {
    const { path, ...write } = await replica.writeOver(held);
    await withGrant(actor, path, write);
    return { replica, held: { name: held.name, box: write.body } };
  };
  await retryConflicts(async () => {
    const pulls = await Promise.allSettled(BOXES.map((name) => pull(new Replica(actor, name))));
    const pulled = successes(pulls);
    const pushes = pulled.some(({ isBehind }) => isBehind) ? await Promise.allSettled(pulled.map(push)) : [];
    for (const outcome of [...pushes, ...pulls]) if (outcome.status === 'rejected') throw outcome.reason;
    latest.set(actor, { boxes: pushes.length > 0 ? successes(pushes) : pulled, authorization });
  }, SWAP_ATTEMPTS);
}

export async function partingWrites(actor: Actor): Promise<BoxWrite[]> {
  const known = latest.get(actor);
  if (!known) return [];
  const writes = await Promise.all(known.boxes.map(({ replica, held }) => replica.writeOver(held)));
  return writes.map((write) => ({
    ...write,
    headers: { ...write.headers, authorization: known.authorization },
  }));
}
