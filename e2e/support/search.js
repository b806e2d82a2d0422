import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Base64 spells the same bytes in three ways, by where they start. The ends depend on their neighbours. */
function spellings(secret) {
  const encoded = ['base64', 'base64url'].flatMap((encoding) =>
    [0, 1, 2].map((shift) => {
      const text = Buffer.concat([Buffer.alloc(shift), secret]).toString(encoding);
      return text.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + secret.length) * 4) / 3));
    }),
  );
  const hex = secret.toString('hex');
  return [secret, ...[hex, hex.toUpperCase(), ...encoded].map((text) => Buffer.from(text))];
}

/** All that a library has stored or printed, and the traffic given, by the name of each place. */
export function placesOf(library, traffic) {
  const files = readdirSync(library.data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map([
    ...files.map((path) => [relative(library.data, path), readFileSync(path)]),
    ['traffic', traffic],
    ['output', Buffer.from(library.output())],
  ]);
}

/** Says where each of the named secrets lies: raw, in hex or in base64. */
export function findSecrets(wanted, places) {
  return Object.entries(wanted).flatMap(([name, secret]) => {
    const needles = spellings(Buffer.from(secret));
    const hits = [...places].filter(([, bytes]) => needles.some((needle) => bytes.includes(needle)));
    return hits.map(([place]) => `${name} in ${place}`);
  });
}
