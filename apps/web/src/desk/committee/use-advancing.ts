import { useEffect } from 'react';
import { usePresence } from '../../session/presence.ts';

/** Has a librarian's page take the committee's steps. Nobody else loads that code. */
export function useAdvancing(isReachable: boolean): void {
  const presence = usePresence().data;
  const librarian =
    presence?.isUnlocked && presence.person.roles.includes('librarian') && presence.person.profile;
  useEffect(() => {
    if (!librarian || !isReachable) return undefined;
    // Should the code not load, the desk loads it again, and reports.
    const started = import('./proposals.ts').then(
      ({ keepAdvancing }) => keepAdvancing(),
      () => undefined,
    );
    return () => void started.then((stop) => stop?.());
  }, [librarian, isReachable]);
}
