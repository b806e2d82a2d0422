import { actions, present, type Enclave } from '@rainforest/protocol/channel';
import type { Ending } from './lost-answer.ts';
import { stepId } from './wish.ts';

/** The note of a reservation for a wish that was met with no write of its own. An empty one gives a wish up. */
export const FULFILLED = Uint8Array.of(1);

/** What the write that is committed under this id did, if one is. */
export async function endingOf(enclave: Enclave, actionId: Uint8Array): Promise<Ending | undefined> {
  switch (await enclave.committedAs(actionId)) {
    case undefined:
      return undefined;
    case actions.reserveId.localName:
      return present(await enclave.outcome(actions.reserveId, actionId)).note.length > 0 ? 'done' : 'notDone';
    case actions.issueDeposit.localName:
      return present(await enclave.outcome(actions.issueDeposit, actionId)).repeated
        ? 'referenceTaken'
        : 'done';
    default:
      return 'done';
  }
}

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
    const ending = present(await endingOf(enclave, actionId));
    if (ending !== 'done') return step === 0 ? ending : 'partly';
  }
  return 'done';
}
