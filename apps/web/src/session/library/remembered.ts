// What the page falls back on while the library does not answer.
import type { LibraryInfo } from '@rainforest/client';
import { unlessSilent } from '@rainforest/client/keyless';
import { readPresence } from '../device/people.ts';
import { library } from './library.ts';

const INFO_KEY = 'rainforest.library.1';

export interface KnownLibrary extends LibraryInfo {
  /** False when this is only what the library said last time. */
  isReachable: boolean;
}

export async function infoOrRemembered(): Promise<KnownLibrary> {
  const asked = library().info();
  const remembered = localStorage.getItem(INFO_KEY);
  if (remembered && !(await unlessSilent(asked)) && (await readPresence()).person) {
    return { ...(JSON.parse(remembered) as LibraryInfo), isReachable: false };
  }
  const info = await asked;
  if (info.facts) localStorage.setItem(INFO_KEY, JSON.stringify(info));
  return { ...info, isReachable: true };
}
