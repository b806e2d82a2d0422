// State that outlasts its screen, so that the menu and Back lose nothing. Locking drops it.
import { useSyncExternalStore } from 'react';
import { MEMBER, queryClient } from '../session/library/queries.ts';

export interface KeptState<Value> {
  key: string[];
  get: () => Value;
  set: (value: Value) => void;
}

const KEPT = [MEMBER, 'kept-state'];

queryClient.setQueryDefaults(KEPT, { gcTime: Infinity, structuralSharing: false });

/** While `isUnfinished` holds, the browser asks before the tab closes, whichever screen it shows. */
export function keptState<Value extends object | null>(
  name: string,
  initial: Value,
  isUnfinished?: (value: Value) => boolean,
): KeptState<Value> {
  const key = [...KEPT, name];
  const get = (): Value => queryClient.getQueryData<Value>(key) ?? initial;
  const warn = (event: Event): void => {
    if (isUnfinished?.(get())) event.preventDefault();
  };
  function set(value: Value): void {
    queryClient.setQueryData(key, value);
    if (isUnfinished?.(value)) addEventListener('beforeunload', warn);
    else removeEventListener('beforeunload', warn);
  }
  return { key, get, set };
}

const subscribe = (onChange: () => void): (() => void) => queryClient.getQueryCache().subscribe(onChange);

/** `useQuery` would tell of a change a moment later, which moves the caret of a field. */
export function useKeptState<Value>({ get }: KeptState<Value>): Value {
  return useSyncExternalStore(subscribe, get, get);
}
