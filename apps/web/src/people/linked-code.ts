// A code travels after the # of a link, which no server sees. It leaves the address at once, so that no history or
// bookmark keeps it, and waits here while she unlocks or joins.
import { useSyncExternalStore } from 'react';

type Name = 'code' | 'invitation' | 'gift' | 'link';

const waiting = new Map<Name, string>();
const listeners = new Set<() => void>();

function take(name: Name): void {
  const code = new URLSearchParams(location.hash.slice(1)).get(name);
  if (code === null) return;
  waiting.set(name, code);
  history.replaceState(history.state, '', location.pathname);
}

export function useLinkedCode(name: Name): string | undefined {
  return useSyncExternalStore(
    (changed) => {
      const look = (): void => {
        take(name);
        changed();
      };
      look();
      listeners.add(changed);
      addEventListener('hashchange', look);
      return () => {
        listeners.delete(changed);
        removeEventListener('hashchange', look);
      };
    },
    () => waiting.get(name),
    () => undefined,
  );
}

export function forgetLinkedCode(name: Name): void {
  waiting.delete(name);
  for (const changed of listeners) changed();
}
