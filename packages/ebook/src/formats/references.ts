import { normalizePath, type Archive } from './archive.ts';

/** A place in a book: an archive entry, and the id of an element in it or the empty string. */
export interface Target {
  path: string;
  fragment: string;
}

/** True for an address with a scheme or a host, which never means a part of the book. */
export function leadsOutside(reference: string): boolean {
  return /^\s*(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(reference);
}

/** Follows a reference written in the entry `from`. Undefined if it leads outside, or nowhere. */
export function resolveReference(archive: Archive, from: string, reference = ''): Target | undefined {
  if (leadsOutside(reference)) return undefined;
  const [address = '', fragment = ''] = reference.trim().split('#');
  if (address === '') return fragment ? { path: from, fragment: percentDecode(fragment) } : undefined;

  const folder = address.startsWith('/') ? '' : from.slice(0, from.lastIndexOf('/') + 1);
  // Some books store names with their percent signs, so the spelling as written is tried too.
  for (const spelling of [percentDecode(address.replace(/\?.*/s, '')), address]) {
    const path = archive.find(normalizePath(folder + spelling)) ?? archive.find(normalizePath(spelling));
    if (path !== undefined) return { path, fragment: percentDecode(fragment) };
  }
  return undefined;
}

function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
