import { useEffect } from 'react';
import { keyring } from './connection.ts';

/** Loads the worker while she types or decides. If that fails, the action that needs it tries again and reports. */
export function useWarmKeyring(isWanted = true): void {
  useEffect(() => {
    if (isWanted) keyring().catch(() => undefined);
  }, [isWanted]);
}
