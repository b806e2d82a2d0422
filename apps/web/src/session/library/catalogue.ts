import { usePathname } from 'next/navigation';
import { readPresence } from '../device/people.ts';
import { keyring } from '../keys/connection.ts';
import type { Lookups } from '../keys/device-catalogue.ts';
import { library } from './library.ts';

export type Catalogue = Lookups;

/** Staff at work on the books ask the server directly, and so hide nothing from it. */
export const isDesk = (path: string): boolean => path.startsWith('/desk/');

export function useIsAtDesk(): boolean {
  return isDesk(usePathname());
}

/**
 * The one way to look up books. A device that holds an account, locked or not, answers from its own copy of the
 * catalogue and never asks the server instead. A guest asks the server.
 */
export async function lookUp<Answer>(
  read: (catalogue: Catalogue) => Promise<Answer>,
  isAtDesk = false,
): Promise<Answer> {
  const asksServer = isAtDesk || (await readPresence()).person === null;
  return read(asksServer ? library() : (await keyring()).catalogue);
}
