export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export type Cleanup = () => Promise<void> | void;

/** Runs a server until it fails or a signal stops it, and then its cleanups, last first. */
export async function untilStopped(
  run: (signal: AbortSignal, cleanups: Cleanup[]) => Promise<void>,
): Promise<void> {
  process.umask(0o077);
  const stopping = new AbortController();
  const stop = (): void => {
    stopping.abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const cleanups: Cleanup[] = [];
  try {
    await run(stopping.signal, cleanups);
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** Rejects once the signal is aborted, so that it can end a race. */
export function stopped(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => {
      reject(signal.reason as Error);
    });
  });
}
