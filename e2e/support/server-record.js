// What a server learns from requests alone. Two members who read different books of one crowd must leave the same record.
import assert from 'node:assert/strict';
import { findSecrets } from './search.js';

/** @typedef {{ method: string, path: string, action?: string, size: number, bytes: Buffer }} Request */

/**
 * Returns the requests that pass a proxy of `startProxy` while `act` runs.
 * @returns {Promise<Request[]>}
 */
export async function recordRequests(proxy, act) {
  const start = proxy.requests.length;
  await act();
  return proxy.requests.slice(start);
}

/** What would name a book in a request, by name. `book` is its record with where its files lie, and `words` are its own. */
export function tracesOf({ id, title, creators, coverUrl, files }, words = []) {
  const hashes = [
    id,
    coverUrl?.split('/').at(-1),
    ...files.flatMap((file) => [file.id, file.contentId, file.blob]),
  ];
  const texts = [title, ...creators, ...words].flatMap((text) => [text, text.toLowerCase()]);
  return Object.fromEntries([
    ...hashes.filter(Boolean).flatMap((hash) => [
      [hash, hash],
      [`the bytes of ${hash}`, Buffer.from(hash, 'hex')],
    ]),
    ...texts
      .flatMap((text) => [text, encodeURIComponent(text), text.replaceAll(' ', '+')])
      .map((text) => [text, text]),
  ]);
}

/** Requests that go at once arrive in any order, so the lines are sorted. */
const outline = (record) =>
  record.map(({ method, path, action = '', size }) => `${method} ${path} ${action} ${size}`).sort();

/** Throws unless the records agree in method, path and size, and neither holds any of `traces`. */
export function assertIndistinguishable(first, second, traces) {
  const requests = [...first, ...second].map(
    ({ method, path, bytes }, at) => /** @type {const} */ ([`${method} ${path} (${at})`, bytes]),
  );
  assert.deepEqual(findSecrets(traces, new Map(requests)), [], 'A request names a book.');
  assert.deepEqual(outline(first), outline(second), 'The records differ.');
}
