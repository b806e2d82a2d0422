import { coalesce } from '@rainforest/protocol/coalesce';

const ROUND_MS = 60_000;
const FIRST_RETRY_MS = 2000;

/**
 * Runs a round now and every minute, and a few times sooner after one has begun to fail. A round resolves with its
 * trouble, if it had any, and each change of that is logged. Returns what stops them.
 */
export function keepRounds(
  round: () => Promise<string | undefined>,
  log: (event: string) => void,
): () => void {
  let isStopped = false;
  let lastTrouble: string | undefined;
  let retryMs = FIRST_RETRY_MS;
  let retry: NodeJS.Timeout | undefined;
  const run = coalesce(async () => {
    if (isStopped) return;
    clearTimeout(retry);
    const trouble = await round();
    if (trouble !== lastTrouble) log(trouble ? `${trouble} It will try again.` : 'It is at work again.');
    lastTrouble = trouble;
    if (!trouble) retryMs = FIRST_RETRY_MS;
    else if (retryMs < ROUND_MS) {
      retry = setTimeout(() => void run(), retryMs).unref();
      retryMs *= 2;
    }
  });
  const timer = setInterval(() => void run(), ROUND_MS);
  void run();
  return () => {
    isStopped = true;
    clearInterval(timer);
  };
}
