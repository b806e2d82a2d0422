// A code travels after the # of a link, which no server sees. It leaves the address at once, so that no history or
// bookmark keeps it, and waits in the tab, through any reload, while she unlocks or joins.
import { useSyncExternalStore } from 'react';
import { forget, recall, remember } from './tab-memory.ts';

type Name = 'code' | 'invitation' | 'gift' | 'link';

const listeners = new Set<() => void>();

const inAddress = (name: Name): string | null => new URLSearchParams(location.hash.slice(1)).get(name);

function take(name: Name): void {
  const code = inAddress(name);
  if (code === null) return;
  remember(`linked.${name}`, code);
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
    // A screen is drawn once before it subscribes, and must not act as if there were no code.
    () => inAddress(name) ?? recall(`linked.${name}`),
    () => undefined,
  );
}

export function forgetLinkedCode(name: Name): void {
  forget(`linked.${name}`);
  for (const changed of listeners) changed();
}
