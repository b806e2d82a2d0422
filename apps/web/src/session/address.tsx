'use client';

// What a screen shows is named in its address, so that Back, a reload and a new tab return to it. A member's
// addresses name it after the #, which no server sees. A guest's use a query, which a search engine can follow.
import { usePathname, useSearchParams } from 'next/navigation';
import { createContext, type ReactNode, use, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Presence } from './device/people.ts';
import { isDesk } from './library/catalogue.ts';
import { queryClient } from './library/queries.ts';
import { scrollIfArrived } from './navigation.ts';
import { PRESENCE } from './presence.ts';

/** Empty parameters are left out. */
export function linkTo(path: string, named: Record<string, string | undefined>): string {
  const given = Object.entries(named).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const isGuest = queryClient.getQueryData<Presence>([PRESENCE])?.person === null;
  const mark = isGuest || isDesk(path) ? '?' : '#';
  return given.length > 0 ? path + mark + new URLSearchParams(given).toString() : path;
}

/** Either kind of address opens for anyone. */
export function parametersIn({ search, hash }: Pick<Location, 'search' | 'hash'>): URLSearchParams {
  return new URLSearchParams(hash.includes('=') ? hash.slice(1) : search);
}

const Address = createContext<URLSearchParams | null>(null);

/** Outside `Addressed`, as at the desk, only the query counts. */
export function useAddress(): Pick<URLSearchParams, 'get'> {
  const query = useSearchParams();
  return use(Address) ?? query;
}

function followFragment(onChange: () => void): () => void {
  const changed = (): void => {
    // Next.js hears nothing of a fragment that was typed in.
    if (!history.state) history.replaceState(null, '', location.href);
    onChange();
  };
  addEventListener('hashchange', changed);
  return () => {
    removeEventListener('hashchange', changed);
  };
}

/** The layout of a route that reads its address. Next.js draws a screen before it changes the address, so this waits. */
export function Addressed({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  // This draws it again after any navigation, even one that changes only the fragment.
  const search = useSearchParams().toString();
  const hash = useSyncExternalStore(
    followFragment,
    () => (location.pathname === path ? location.hash : null),
    () => null,
  );
  useLayoutEffect(() => {
    if (hash) scrollIfArrived();
  }, [hash]);
  return hash !== null && <Address value={parametersIn({ search, hash })}>{children}</Address>;
}
