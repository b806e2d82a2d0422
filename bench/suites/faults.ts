// Whether anything is lost or done twice while processes die. FAULT_SEED chooses another run.
import { runFaults } from '../faults/run.ts';
import { counted, type Figure, largest, median } from '../support/figures.ts';

export async function measure(): Promise<Figure[]> {
  const seed = Number(process.env.FAULT_SEED ?? 1);
  const outcome = await runFaults({ seed, kills: 200, actions: 5000, readers: 16 });
  return [
    counted('kills', 'processes killed with SIGKILL', outcome.kills),
    counted('actions', 'actions acknowledged', outcome.actions),
    counted('dropped', 'answers dropped', outcome.dropped),
    counted('fullDisks', 'spells in which the store could not be written', outcome.fullDisks),
    counted('abandoned', 'writes that lost their answer and were never retried', outcome.abandoned),
    counted('edits', 'edits made together from two devices', outcome.edits),
    counted('damages', 'times that one node’s blocks were damaged', outcome.repairsMs.length),
    counted('falseSuccesses', 'reports of a write that the ledger belies', outcome.falseSuccesses),
    counted('lost', 'acknowledged actions with no effect', outcome.lost),
    counted('doubled', 'effects beyond those asked for', outcome.doubled),
    counted('unreadable', 'books that do not open as they were added', outcome.unreadable),
    median('recoveryMs', 'from a kill until a write commits', outcome.recoveriesMs),
    largest('slowestRecoveryMs', 'the same', outcome.recoveriesMs),
    largest('slowestRepairMs', 'from a start on damaged blocks until it is ready', outcome.repairsMs),
  ];
}
