import { ignoring } from '@rainforest/protocol/errors';

const PATIENCE_MS = 4000;

/** An aborted signal ends it early. */
export function pause(ms: number, signal?: AbortSignal | null): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** For a caller who can do without the library: undefined if it is unreachable, or takes seconds to answer. */
export function unlessSilent<Answer>(asked: Promise<Answer>): Promise<Answer | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return Promise.race([
    asked.catch(ignoring('UNAVAILABLE')),
    new Promise<undefined>(
      (resolve) =>
        (timer = setTimeout(() => {
          resolve(undefined);
        }, PATIENCE_MS)),
    ),
  ]).finally(() => {
    clearTimeout(timer);
  });
}
