import type { Folder, Programs } from '../layout.ts';
import { CommandError, Processes } from '../processes.ts';
import { ledgerFailure, RESTORE_ADVICE } from './failure.ts';

interface Fault {
  damage: string;
  remedy: string;
}

type Program = Pick<Programs, 'fabric'>;

/** Mends a stopped ledger from the sound copy of each block, and says what it did. If one is lost it changes nothing. */
export async function repairLedger(
  folder: Folder,
  libraryId: string,
  programs: Program,
  processes: Processes,
): Promise<string[]> {
  const { faults } = await ask<{ faults: Fault[] }>(folder, programs, processes, 'repair-ledger', libraryId);
  return faults.map(({ damage, remedy }) => `${damage} Repairing the ledger: ${remedy}`);
}

/** Reads every block of both nodes, and names any damage with what to do about it. */
export async function checkLedger(folder: Folder, libraryId: string, programs: Program): Promise<string[]> {
  const { blocks, faults, isLost } = await ask<{ blocks: number; faults: Fault[]; isLost: boolean }>(
    folder,
    programs,
    new Processes(),
    'check-ledger',
    libraryId,
  );
  if (isLost)
    return [
      `Block ${blocks} is damaged or missing in both copies, the orderer's and the peer's. ${RESTORE_ADVICE}`,
    ];
  return faults.map(({ damage }) => `${damage} The library repairs that when it next starts.`);
}

async function ask<Answer>(
  folder: Folder,
  programs: Program,
  processes: Processes,
  verb: string,
  libraryId: string,
): Promise<Answer> {
  try {
    return JSON.parse(
      await processes.run({ program: programs.fabric, args: [verb, folder.root, libraryId] }),
    ) as Answer;
  } catch (error) {
    throw error instanceof CommandError ? ledgerFailure(folder, error.message) : error;
  }
}
