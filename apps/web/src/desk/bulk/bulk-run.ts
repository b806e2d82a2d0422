// Her latest edit of many books. It runs on while she visits other screens.
import type { BulkEditResult } from '@rainforest/client';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { discardDraft } from '../drafts.tsx';
import { keptState } from '../kept-state.ts';
import { ask } from '../queries.ts';
import type { Plan } from './plan.ts';
import { BULK_LINK } from './selection.ts';

/** By id. A book that it did not reach has none. */
export type Results = ReadonlyMap<string, BulkEditResult>;

type Run = { plan: Plan; results: Results } & (
  { state: 'running'; done: number; stopper: AbortController } | { state: 'ended'; error?: Error }
);

export const bulkRun = keptState<Run | null>('bulk-edit', null, (run) => run?.state === 'running');

/** To resume is to make the same edit again, which keeps the numbers of a series and changes no book twice. */
export async function runPlan(plan: Plan): Promise<void> {
  const earlier = bulkRun.get();
  if (earlier?.state === 'running') return;
  const isResumed = earlier?.plan === plan;
  const results = new Map(isResumed ? earlier.results : []);
  const stopper = new AbortController();
  bulkRun.set({ plan, results, state: 'running', done: 0, stopper });
  // Progress may arrive after the result.
  const onProgress = ({ done }: { done: number }): void => {
    const run = bulkRun.get();
    if (run?.state === 'running' && run.stopper === stopper) bulkRun.set({ ...run, done });
  };
  try {
    const ids = plan.books.map(({ id }) => id);
    const options = { onProgress, signal: stopper.signal };
    for (const result of await ask((desk) => desk.books.updateMany(ids, plan.edit, options)))
      results.set(result.id, merged(results.get(result.id), result));
    if (!isResumed) discardDraft(BULK_LINK);
    await refresh(BOOKS);
    bulkRun.set({ plan, results, state: 'ended' });
  } catch (error) {
    bulkRun.set({ plan, results, state: 'ended', error: error as Error });
  }
}

/** A second try finds the first one's work done, which is no reason to report the book as untouched. */
function merged(first: BulkEditResult | undefined, second: BulkEditResult): BulkEditResult {
  if (!first) return second;
  if ('error' in second && second.outcome === 'untried')
    return 'error' in first && first.outcome === 'untried' ? second : first;
  const wasSent = 'error' in first ? first.outcome === 'unknown' : first.change === 'updated';
  return wasSent && 'change' in second ? { id: second.id, change: 'updated' } : second;
}
