import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const data = new URL('../../../../../shared/data/', import.meta.url);

/** A test's `skip` option: the reason, when the public test books are not beside the checkout. */
export const withoutPublicBooks = !existsSync(new URL('books', data)) && '../shared/data is absent';

/** Every EPUB in a folder of the public test books, or in all of them. */
export function publicEpubs(folder = '') {
  if (withoutPublicBooks) return [];
  return readdirSync(new URL(folder, data), { recursive: true })
    .filter((name) => name.endsWith('.epub'))
    .sort()
    .map((name) => ({ name, load: () => readFileSync(join(fileURLToPath(data), folder, name)) }));
}

/** The books that one list of expected facts names, such as `books/expected.json`. */
export function publicBooks(list) {
  if (withoutPublicBooks) return [];
  const listUrl = new URL(list, data);
  return Object.entries(JSON.parse(readFileSync(listUrl, 'utf8'))).map(([name, expected]) => ({
    name,
    // A list gives a language as the file spells it, and the catalogue has the canonical tag.
    expected: {
      ...expected,
      ...(expected.language && { language: Intl.getCanonicalLocales(expected.language)[0] }),
    },
    load: () => readFileSync(new URL(name, listUrl)),
  }));
}
