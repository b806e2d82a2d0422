import { RainforestError } from '@rainforest/protocol/errors';
import type { Folder } from '../layout.ts';

const LOST_BLOCK = /DAMAGED: (.*)/;

export const RESTORE_ADVICE = 'Keep the data folder as it is, and restore a backup into a new one.';

/** Gives a code to what rainforest-fabric said when it could not read or mend a ledger. */
export function ledgerFailure(folder: Folder, said: string): RainforestError {
  const lost = LOST_BLOCK.exec(said)?.[1];
  return lost
    ? new RainforestError('DAMAGED', `${lost} ${RESTORE_ADVICE}`)
    : new RainforestError('UNAVAILABLE', `The ledger in ${folder.root} could not be used: ${said.trim()}`);
}
