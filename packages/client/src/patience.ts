import { ignoring } from '@rainforest/protocol/errors';

const PATIENCE_MS = 4000;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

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
