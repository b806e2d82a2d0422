import { useEffect } from 'react';
import { keyring } from '../session/keys/connection.ts';
import { BOOKS, queryClient } from '../session/library/queries.ts';
import { usePresence } from '../session/presence.ts';

/** The desk's answers come from the server, so they are not among these. */
const ON_DEVICE = { queryKey: [BOOKS, { isAtDesk: false }] };

/** Starts on any screen, so that what a member fetches does not depend on where she looks. */
export function useDeviceCatalogue(): void {
  const presence = usePresence().data;
  const [profile, isUnlocked] = [presence?.person?.profile, presence?.isUnlocked];
  useEffect(() => {
    if (!profile) return;
    const onChange = (): void => void queryClient.invalidateQueries(ON_DEVICE);
    const following = keyring()
      .then((worker) => worker.catalogue.follow({ onChange }))
      .catch(() => undefined);
    return () => {
      void following.then((followed) => followed?.stop());
      // Locking ends the worker, which then never answers what it was asked.
      if (isUnlocked) void queryClient.cancelQueries(ON_DEVICE).then(onChange);
    };
  }, [profile, isUnlocked]);
}
