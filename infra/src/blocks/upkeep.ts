import type { Folder, Programs } from '../layout.ts';
import { CommandError, Processes } from '../processes.ts';
import { ledgerFailure, RESTORE_ADVICE } from './failure.ts';

interface Answers {
  'repair-ledger': { faults: Fault[]; orderers: number };
  'check-ledger': { faults: Fault[]; blocks: number; isLost: boolean };
}

interface Fault {
  damage: string;
  remedy: string;
}

type Program = Pick<Programs, 'fabric'>;

/**
 * Mends a stopped ledger from the sound copy of each block. It says what it did, and how many orderers the channel has.
 * If a block is lost it changes nothing.
 */
export async function repairLedger(
  folder: Folder,
  libraryId: string,
  programs: Program,
  processes: Processes,
): Promise<{ repairs: string[]; orderers: number }> {
  const { faults, orderers } = await ask(folder, programs, processes, 'repair-ledger', libraryId);
  return {
    repairs: faults.map(({ damage, remedy }) => `${damage} Repairing the ledger: ${remedy}`),
    orderers,
  };
}

/** Reads every block of both nodes, and names any damage with what to do about it. */
export async function checkLedger(folder: Folder, libraryId: string, programs: Program): Promise<string[]> {
  const { blocks, faults, isLost } = await ask(folder, programs, new Processes(), 'check-ledger', libraryId);
  if (isLost)
    return [
      `Block ${blocks} is damaged or missing in both copies, the orderer's and the peer's. ${RESTORE_ADVICE}`,
    ];
  return faults.map(({ damage }) => `${damage} The library repairs that when it next starts.`);
}

async function ask<Verb extends keyof Answers>(
  folder: Folder,
  programs: Program,
  processes: Processes,
  verb: Verb,
  libraryId: string,
): Promise<Answers[Verb]> {
  try {
    return JSON.parse(
      await processes.run({ program: programs.fabric, args: [verb, folder.root, libraryId] }),
    ) as Answers[Verb];
  } catch (error) {
    throw error instanceof CommandError ? ledgerFailure(folder, error.message) : error;
  }
}
