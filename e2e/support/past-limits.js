// For each row of docs/operating/limits.md, a way past it. The test and the benchmark share them.
import { createHash } from 'node:crypto';
import { Library, parseAmount } from '@rainforest/client';
import { TINY_PNG } from '@rainforest/ebook/testing';
import { actions } from '@rainforest/protocol/channel';
import { addBook, bookFile } from './books.js';
import { actorOf, found } from './sdk.js';

const MIB = 2 ** 20;
const text = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const failing = ({ code, message }) => Promise.reject(Object.assign(new Error(message), { code }));

/** The API believes this machine's X-Forwarded-For, and has a small heap. */
export const SERVING = {
  args: ['--trust-proxy', '127.0.0.1'],
  env: { NODE_OPTIONS: '--max-old-space-size=160' },
};

/**
 * Each value prepares, and returns the call that must be refused.
 * @returns {Promise<Record<string, () => Promise<() => Promise<unknown>> | (() => Promise<unknown>)>>}
 */
export async function waysPastLimits({ url, setupCode }) {
  const founder = await found(url, setupCode);
  const { session, account } = founder;
  const { enclave } = await actorOf(url, founder.phrase);
  const book = await new Library(url).book((await addBook(session, 'Limits')).id);
  const grantOf = async (action) => ({
    authorization: `Grant ${Buffer.from((await enclave.read(action, {})).grant).toString('base64url')}`,
  });
  const [uploading, syncing] = [await grantOf(actions.getUploadGrant), await grantOf(actions.getBoxGrant)];

  async function send(method, path, body, headers) {
    const response = await fetch(url + path, {
      method,
      body,
      headers: { 'content-type': 'application/json', ...headers },
    });
    const { error, errors } = JSON.parse((await response.text()) || '{}');
    if (error ?? errors) await failing(error ?? { ...errors[0], ...errors[0].extensions });
  }
  const graphql = (query, variables, headers) =>
    send('POST', '/graphql', JSON.stringify({ query, variables }), headers);
  const from = (address) => ({ 'x-forwarded-for': address });
  const putBox = (name, body) =>
    send('PUT', `/boxes/${name}`, body, {
      ...syncing,
      'if-match': `"${createHash('sha256').digest('hex')}"`,
    });
  const register = (address) => graphql('mutation { register(request: "") }', {}, from(address));
  const mark = { id: 'mark', kind: 'highlight', place: 'here', excerpt: '' };
  const huge = (name, size) => ({
    name,
    size,
    read: () => Promise.reject(new Error('It must not be read.')),
  });
  async function useUp(count, call) {
    for (let done = 0; done < count; done += 25)
      await Promise.allSettled(times(Math.min(25, count - done), call));
  }

  const atOnce = {
    'A book': () => session.books.add([huge('huge.epub', 2 ** 31 + 1)]).then(([{ error }]) => failing(error)),
    'A cover': () => session.books.update(book.id, { cover: Buffer.concat([TINY_PNG], 8 * MIB + 1) }),
    'A catalogue in CSV': () =>
      session.books.import(huge('books.csv', 64 * MIB + 1), { open: () => bookFile('', Buffer.of()) }),
    'A title': () => session.books.update(book.id, { title: text(501) }),
    'A description': () => session.books.update(book.id, { description: text(5001) }),
    'Authors, or subjects, of a book': () => session.books.update(book.id, { creators: times(51, String) }),
    'Contributors to a book': () => session.books.update(book.id, { contributors: times(26, String) }),
    'The name of a series or a publisher': () => session.books.update(book.id, { series: text(201) }),
    'A number in a series': () => session.books.update(book.id, { seriesIndex: 100_000_000 }),
    'A note': () => session.reading.putMark(book, { ...mark, note: text(10_001) }),
    'A place in a book': () => session.reading.putMark(book, { ...mark, place: text(4001) }),
    'A box of synced data': () => putBox('large', text(2 * MIB + 1)),
    'A device link': () => send('PUT', `/links/${'0'.repeat(32)}`, text(1025), syncing),
    'A name': () => enclave.write(actions.updateSettings, { name: text(101), currency: 'USD', price: 1 }),
    'The text on how to pay': () => session.updateSettings({ howToPay: text(2001) }),
    "A deposit's reference": () => session.treasury.deposit({ account, amount: 1, reference: text(201) }),
    'An amount typed on the page or in the command': async () => parseAmount('21474836.48', 'USD'),
    'A deposit or gift': () => session.treasury.deposit({ account, amount: 2 ** 31 }),
    'The price of a month': () => session.updateSettings({ price: 80_000_001 }),
    'Months in one payment or grant': () => session.subscribe({ months: 25 }),
    'Gift codes at once': () => session.treasury.gift({ amount: 1, count: 1001 }),
    'A sealed request': () => graphql('mutation ($r: Base64!) { pay(request: $r) }', { r: text(40 * MIB) }),
    'A REST request': () => send('POST', '/verifySig', JSON.stringify({ msg: text(40 * MIB) })),
    'A message to verify': () =>
      send('POST', '/verifySig', JSON.stringify({ msg: text(5_333_336), sig: '', pk: '', ver: 65 })),
    'A part of an upload': () => send('PUT', `/uploads/${'0'.repeat(32)}/0`, text(8 * MIB + 1), uploading),
    'A bundle of blobs': () => send('POST', '/uploads', text(8 * MIB + 1), uploading),
    'Blobs in a bundle': () => {
      const entry = Buffer.concat([
        createHash('sha256').update('x').digest(),
        Buffer.of(1, 0, 0, 0),
        Buffer.from('x'),
      ]);
      return send('POST', '/uploads', Buffer.concat(Array(201).fill(entry)), uploading);
    },
    'A blob': () =>
      send(
        'POST',
        `/uploads/${'0'.repeat(32)}`,
        JSON.stringify({ size: 2 ** 31 + MIB + 1, hash: '0'.repeat(64) }),
        uploading,
      ),
    "A query's length": () => graphql('{ library '.repeat(400_000)),
    "A query's depth": () =>
      graphql(`{ __type(name: "Book") { ${'ofType { '.repeat(19)} name ${'}'.repeat(19)} } }`),
    "A query's selections": () => graphql('{ ...a } fragment a on Query { ...a ...a }'),
    "A query's variables": () =>
      send(
        'POST',
        '/graphql',
        `{"query": "{ __typename }", "variables": {"a": ${'['.repeat(1e6)}${']'.repeat(1e6)}}}`,
      ),
    "A query's [cost](../integrating/graphql.md#limits)": () =>
      graphql(`{ ${times(30, (at) => `a${at}: books { totalCount }`)} }`),
    'A search, or a filter': () => new Library(url).books({ search: text(501) }),
    'Books on a page of results': () => new Library(url).books({ first: 201 }),
  };
  return {
    ...Object.fromEntries(Object.entries(atOnce).map(([limit, call]) => [limit, () => call])),
    async 'Boxes of one member'() {
      await Promise.allSettled(times(8, (at) => putBox(`box-${at}`, 'x')));
      return () => putBox('ninth', 'x');
    },
    async 'Requests from one address'() {
      const ask = () => send('GET', '/verifySig', undefined, from('192.0.2.1'));
      await useUp(6000, ask);
      return ask;
    },
    async 'Registrations from one address'() {
      await useUp(500, () => register('198.51.100.0'));
      return () => register('198.51.100.0');
    },
    async 'Registrations in all'() {
      for (let host = 1; host < 10; host++) await useUp(500, () => register(`198.51.100.${host}`));
      return () => register('198.51.100.99');
    },
  };
}
