import { loadTdue } from '@rainforest/pq-wasm/tdue';
import { actions, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Repeatable, Wish, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { toFacts } from '../facts.ts';
import { moveShelves, type OnProgress, type Rotator } from './move-shelves.ts';

export interface RotationPlan {
  month: number;
  generation: number;
  dueAt: string;
  due: boolean;
  shelves: number;
  /** Shelves that an interrupted rotation left behind. While there are any, `rotate` starts no new month. */
  lagging: number;
}

export interface Rotation {
  month: number;
  /** How many shelves moved to the new seed. */
  shelves: number;
  /** False if it was not due and `ifDue` was set, or if the month had ended already. */
  rotated: boolean;
  /** It only finished, or confirmed, a rotation that had begun before. */
  resumed: boolean;
}

export interface RotateOptions extends WriteOptions {
  /** New keys with no new month, which costs no reader anything. */
  sameMonth?: boolean;
  /** Does nothing before the due date. */
  ifDue?: boolean;
  /** Ends the month before its due date, which is otherwise refused. */
  early?: boolean;
  /** In place of that refusal, asks a person, and rejects if she says no. Only the plan's month is then ended. */
  confirmEarly?: (plan: RotationPlan) => Promise<void>;
  /** Ends this month and no other. If it has ended already, nothing new is started. */
  month?: number;
  /** The step `shelves` begins once the ledger has the new seed, and so any librarian could finish. */
  onProgress?: OnProgress;
}

export async function planRotation({ enclave }: Rotator): Promise<RotationPlan> {
  const { facts, shelves, toUpdate, toWrite } = await enclave.read(actions.getRotation, {});
  const { month, generation, dueAt } = toFacts(present(facts));
  const due = enclave.now() * 1000 >= Date.parse(dueAt);
  return { month, generation, dueAt, due, shelves, lagging: toUpdate.length + toWrite.length };
}

export async function rotate(actor: Actor, options: RotateOptions): Promise<Rotation & Repeatable> {
  const { sameMonth = false, month, ifDue, idempotencyKey } = options;
  const act = async (wish?: Wish): Promise<Rotation & Repeatable> => {
    if (!wish?.repeated)
      return { ...(await (sameMonth ? changeKeys : endMonth)(actor, options, wish)), repeated: false };
    const [{ shelves }, finished] = [await planRotation(actor), await moveShelves(actor, options.onProgress)];
    return { ...finished, shelves, rotated: true, resumed: true, repeated: true };
  };
  // These end no month, name it, or leave it to the calendar, so a repeat is harmless.
  if (idempotencyKey === undefined && (sameMonth || month !== undefined || ifDue)) return act();
  const what = (): string => (sameMonth ? 'the change of the month’s key' : 'the rotation to a new month');
  return actor.journal.run({ intent: ['rotate', sameMonth], what, endsMonth: true }, options, act);
}

/** After a leak, only a seed that is made now is known to be secret. So another's rotation never stands in for this one. */
function changeKeys(actor: Actor, { ifDue, onProgress }: RotateOptions, wish?: Wish): Promise<Rotation> {
  return retryConflicts(async () => {
    const plan = await planRotation(actor);
    if (plan.lagging > 0) await moveShelves(actor);
    if (ifDue && !plan.due) return nothingDone(plan);
    return start(actor, plan, { sameMonth: true, onProgress }, wish);
  });
}

/** Holds to the month that is named, or else to the one that it first sees, whatever other librarians do meanwhile. */
export function endMonth(actor: Rotator, options: RotateOptions, wish?: Wish): Promise<Rotation> {
  const { ifDue, confirmEarly = refuseEarly, onProgress } = options;
  let { month, early } = options;
  let isNamed = month !== undefined && !ifDue;
  return retryConflicts(async () => {
    const plan = await planRotation(actor);
    month ??= plan.month;
    if (!Number.isInteger(month) || month < 1 || month > plan.month)
      throw new RainforestError(
        'BAD_INPUT',
        `Month ${month} cannot be ended: month ${plan.month} is running.`,
      );
    const hasEnded = month < plan.month;
    // Unless her month is named or due, an interrupted rotation may be the very one that she means.
    const isFulfilled = hasEnded || (plan.lagging > 0 && !(plan.due || isNamed));
    // Before any shelf moves, since a retry that finds none lagging would end the new month too.
    if (isFulfilled) await wish?.markFulfilled();
    if (plan.lagging > 0) {
      if (isFulfilled)
        return {
          ...(await moveShelves(actor, onProgress)),
          shelves: plan.shelves,
          rotated: true,
          resumed: true,
        };
      await moveShelves(actor);
    }
    if (hasEnded || (ifDue && !plan.due)) return nothingDone(plan);
    if (!plan.due && !early) {
      await confirmEarly(plan);
      [early, isNamed] = [true, true];
    }
    return start(actor, plan, { early, onProgress }, wish);
  });
}

function refuseEarly({ month, dueAt }: RotationPlan): never {
  throw new RainforestError(
    'BAD_INPUT',
    `Month ${month} is not due until ${dueAt}, so nothing was changed. ` +
      'To end it now for all who have not renewed, give --early, or in a program `early: true`.',
  );
}

function nothingDone({ month }: RotationPlan): Rotation {
  return { month, shelves: 0, rotated: false, resumed: false };
}

/** Names the generation that it starts, so two librarians who rotate at once make one rotation. */
async function start(
  actor: Rotator,
  { generation, shelves }: RotationPlan,
  { sameMonth, early, onProgress }: RotateOptions,
  wish?: Wish,
): Promise<Rotation> {
  onProgress?.({ step: 'token', done: 0, total: shelves });
  const [tdue, { newest }] = await Promise.all([loadTdue(), actor.pass.refresh()]);
  const { seed, token } = tdue.rotate(newest.seed);
  try {
    const request = { generation: generation + 1, sameMonth, early, seed, token };
    await (wish
      ? wish.write(actions.startRotation, request)
      : actor.enclave.write(actions.startRotation, request));
  } finally {
    // Accepted or not, it opens the shelves. The one that counts is read back from the ledger.
    seed.fill(0);
  }
  return { ...(await moveShelves(actor, onProgress)), shelves, rotated: true, resumed: false };
}
