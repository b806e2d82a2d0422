// How a write ended whose answer was lost, and how she is told.
import { RainforestError } from '../errors.ts';
import { actions, type Enclave } from './enclave.ts';
import { stepId } from './wish.ts';

export type Ending = 'done' | 'partly' | 'notDone';

/** A write from this device whose outcome never reached its caller. */
export interface LostAnswer {
  id: string;
  /** Such as "the grant of 1 free month to account 1234-5671". */
  what: string;
  /** When it was first sent. Null if it was an earlier release that sent it. */
  at: string | null;
  /** It is final: what was not done can no longer happen. */
  ending: Ending;
}

const IN_WORDS: Record<Ending, string> = {
  done: 'It went through.',
  partly: 'Only a part of it went through.',
  notDone: 'It did not go through, and now never will.',
};

/**
 * A request that is missing from the ledger may still be on its way. So the first step that is missing has its id
 * taken by a write that does nothing: whichever of the two commits first shuts the other out.
 */
export async function settle(enclave: Enclave, id: Uint8Array, steps: number): Promise<Ending> {
  for (let step = 0; step < steps; step++) {
    const actionId = stepId(id, step);
    if (!(await enclave.committedAs(actionId)))
      await enclave.write(actions.reserveId, {}, actionId).catch(async (error: unknown) => {
        if (!(await enclave.committedAs(actionId))) throw error;
      });
    if ((await enclave.committedAs(actionId)) === actions.reserveId.localName)
      return step === 0 ? 'notDone' : 'partly';
  }
  return 'done';
}

function asked({ what, at }: Pick<LostAnswer, 'what' | 'at'>): string {
  return at ? `${what}, sent on ${at.slice(0, 10)} at ${at.slice(11, 16)} UTC` : what;
}

export function repeatNotice(what: string): string {
  return `An earlier call had already made ${what}. This is its result, and nothing was done twice.`;
}

export function refusalAfter(earlier: Omit<LostAnswer, 'id'>[]): RainforestError {
  const told = earlier.map((lost) => `No answer came to ${asked(lost)}. ${IN_WORDS[lost.ending]}`);
  return new RainforestError(
    'EARLIER_ATTEMPT',
    `${told.join(' ')} Nothing was done just now. If you ask again, it counts as a new one.`,
  );
}
