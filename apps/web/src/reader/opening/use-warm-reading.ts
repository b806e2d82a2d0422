import { useEffect } from 'react';
import { keyring } from '../../session/keys/connection.ts';

/** Loads the code that opens and shows a book while she decides. It asks the library nothing about the book. */
export function useWarmReading(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    // If either fails, the reading screen reports it.
    void Promise.allSettled([
      import('./read-screen.tsx'),
      keyring().then(({ reading }) => reading.prepare()),
    ]);
  }, [isWanted]);
}
