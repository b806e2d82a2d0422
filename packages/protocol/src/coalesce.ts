/**
 * Shares a task among its callers. Each gets the result of a run that began after its call, so the result
 * is never older than the caller, while at most one run is under way and one is waiting.
 */
export function coalesce<Result>(task: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<Result> | undefined;
  return () => {
    if (waiting) return waiting;
    waiting = running.then(() => {
      waiting = undefined;
      return task();
    });
    running = waiting.catch(() => undefined);
    return waiting;
  };
}
