// The statement at the desk, what she has said about it, and its latest preview or run. It outlasts its screen.
import type { CsvLayout, RowChoice, StatementReport } from '@rainforest/client';
import { MEMBER, refresh } from '../../session/library/queries.ts';
import type { Progress } from '../in-worker.ts';
import { keptState } from '../kept-state.ts';
import { ask } from '../queries.ts';

export interface Draft {
  file: File;
  layout: CsvLayout;
  choices: Record<number, RowChoice>;
}

interface Work extends Draft {
  /** The last one that succeeded stays in view while the next is made. */
  report?: StatementReport | undefined;
  /** Whether the report tells what was done, rather than what would be. */
  isResult: boolean;
  running?: { isCrediting: boolean; stopper: AbortController; progress?: Progress } | undefined;
  error?: Error | undefined;
  /** Some payments may have been credited, and the report does not show it. */
  wasInterrupted?: boolean;
}

export const statementWork = keptState<Work | null>('statement', null, (work) =>
  Boolean(work && (work.running?.isCrediting ?? (!work.isResult && Object.keys(work.choices).length > 0))),
);

async function run(work: Work, isCrediting: boolean): Promise<void> {
  // Such as at the second click of a double click.
  if (statementWork.get()?.running?.isCrediting) return;
  const stopper = new AbortController();
  const { file, layout, choices, report, isResult } = work;
  statementWork.set({ file, layout, choices, report, isResult, running: { isCrediting, stopper } });
  // Progress may arrive after the result, and either after another run has begun.
  function reach(change: Partial<Work>): void {
    const now = statementWork.get();
    if (now?.running?.stopper === stopper) statementWork.set({ ...now, running: undefined, ...change });
  }
  const onProgress = (progress: Progress): void => {
    reach({ running: { isCrediting, stopper, progress } });
  };
  try {
    const latest = await ask((desk) =>
      isCrediting
        ? desk.creditStatement(file, { layout, choices }, { onProgress, signal: stopper.signal })
        : desk.previewStatement(file, { layout, choices }),
    );
    if (!latest) reach({ wasInterrupted: true });
    else if (!isCrediting) reach({ report: latest, isResult: false });
    else reach({ report: latest, isResult: true, choices: stillOpen(choices, latest) });
  } catch (error) {
    reach({ error: error as Error, wasInterrupted: isCrediting });
  }
  if (isCrediting) await refresh(MEMBER);
}

/** What she left out stays out, and a row that the library refused keeps its account. */
function stillOpen(choices: Draft['choices'], { rows }: StatementReport): Draft['choices'] {
  const open = new Set(rows.filter(({ outcome }) => outcome === 'skipped').map(({ row }) => String(row)));
  return Object.fromEntries(Object.entries(choices).filter(([row]) => open.has(row)));
}

export function chooseStatement(file: File): void {
  void run({ file, layout: {}, choices: {}, isResult: false }, false);
}

export function previewWith(change: Partial<Draft> = {}): void {
  const work = statementWork.get();
  if (work) void run({ ...work, ...change }, false);
}

/** With no choice, the row goes back to what the file says. */
export function decide(row: number, choice?: RowChoice): void {
  const others = Object.entries(statementWork.get()?.choices ?? {}).filter(
    ([number]) => Number(number) !== row,
  );
  previewWith({ choices: { ...Object.fromEntries(others), ...(choice && { [row]: choice }) } });
}

export function creditStatement(): void {
  const work = statementWork.get();
  if (work && !work.running) void run(work, true);
}
