import { actions, type Enclave } from './enclave.ts';
import type { Ending } from './lost-answer.ts';
import { stepId } from './wish.ts';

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
