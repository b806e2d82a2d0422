// What this tab remembers through a reload. No other tab and no server sees it.

const PREFIX = 'rainforest.tab.';

export function recall(name: string): string | undefined {
  return sessionStorage.getItem(PREFIX + name) ?? undefined;
}

export function remember(name: string, value: string): void {
  sessionStorage.setItem(PREFIX + name, value);
}

/** Forgets all whose name starts so. */
export function forget(start: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX + start)) sessionStorage.removeItem(key);
  }
}

/** Starts the name of whatever tells what she has looked for, which locking forgets. */
export const BROWSING = 'browsing.';
