import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeArchivedBook } from '@rainforest/protocol/stored';
import { FakeEnclave } from './support/fake-enclave.js';
import { errorCode, RainforestError, refusal, serve, writeNested } from './support/server.js';

const PAGE = `query ($search: String, $first: Int, $after: String) {
  books(search: $search, first: $first, after: $after) {
    totalCount nodes { id } pageInfo { hasNextPage endCursor } } }`;

const book = (id, more) => ({
  id: `${id}`,
  details: { title: id % 2 ? 'Odd' : 'Even' },
  files: [{ format: 1 }],
  ...more,
});
const books = (count, from = 0) => Array.from({ length: count }, (_, at) => book(from + at));
const holding = (log) => Object.assign(new FakeEnclave(), { log });
const page = async (api, variables) => (await api.graphql(PAGE, variables)).data.books;
const ids = ({ nodes }) => nodes.map(({ id }) => Number(id));

test('every edge has a cursor from which to go on', async (t) => {
  const { graphql } = await serve(t, holding(books(5)));
  const query = `query ($after: String) { books(first: 3, after: $after) {
    edges { cursor node { id } } pageInfo { hasPreviousPage hasNextPage startCursor endCursor } } }`;
  const { edges, pageInfo } = (await graphql(query)).data.books;
  const [startCursor, middle, endCursor] = edges.map(({ cursor }) => cursor);
  assert.deepEqual(pageInfo, { hasPreviousPage: false, hasNextPage: true, startCursor, endCursor });
  const rest = (await graphql(query, { after: middle })).data.books;
  assert.deepEqual(
    rest.edges.map(({ node }) => node.id),
    ['2', '1', '0'],
  );
  assert.deepEqual([rest.pageInfo.hasPreviousPage, rest.pageInfo.hasNextPage], [true, false]);
});

test('a book has its fields, with null for what is empty', async (t) => {
  const details = {
    title: 'Ferns',
    creators: ['A', 'B'],
    language: 'en',
    subjects: ['Plants'],
    published: '1851',
  };
  const cover = { blob: Buffer.alloc(32, 0xcd), mediaType: 'image/png' };
  const stored = {
    details,
    files: [{ format: 2, size: 2n ** 31n, blob: Buffer.alloc(32, 0xab), shelf: 3, slot: 4 }],
    cover,
  };
  const { graphql } = await serve(t, holding([book(1, { ...stored, addedAt: 86_400n })]));
  const { data } = await graphql(`
    {
      unknown: book(id: "2") {
        id
      }
      book(id: "1") {
        id
        title
        creators
        language
        description
        subjects
        published
        isbn
        format
        size
        hasCover
        coverUrl
        thumbnailUrl
        addedAt
        shelf
        slot
        blob
      }
    }
  `);
  assert.equal(data.unknown, null);
  assert.deepEqual(data.book, {
    ...details,
    id: '1',
    description: null,
    isbn: null,
    format: 'PDF',
    size: 2 ** 31,
    hasCover: true,
    coverUrl: `/covers/${'cd'.repeat(32)}`,
    thumbnailUrl: `/covers/${'cd'.repeat(32)}/thumbnail`,
    addedAt: '1970-01-02T00:00:00.000Z',
    shelf: 3,
    slot: 4,
    blob: 'ab'.repeat(32),
  });
});

test('pages run newest first, and books that arrive meanwhile do not shift them', async (t) => {
  const api = await serve(t, holding(books(25)));
  assert.equal((await page(api)).nodes.length, 20);
  const first = await page(api, { search: 'odd', first: 6 });
  assert.deepEqual(
    [first.totalCount, first.pageInfo.hasNextPage, ids(first)],
    [12, true, [23, 21, 19, 17, 15, 13]],
  );
  api.enclave.log.push(...books(4, 25));
  api.enclave.block();
  const last = await page(api, { search: 'odd', first: 6, after: first.pageInfo.endCursor });
  assert.deepEqual([last.totalCount, last.pageInfo.hasNextPage, ids(last)], [14, false, [11, 9, 7, 5, 3, 1]]);
  const none = await page(api, { search: 'odd', after: last.pageInfo.endCursor });
  assert.deepEqual([none.nodes, none.pageInfo], [[], { hasNextPage: false, endCursor: null }]);
});

test('bad arguments are refused', async (t) => {
  const api = await serve(t, holding(books(201)));
  assert.equal((await page(api, { first: 200 })).nodes.length, 200);
  for (const variables of [{ first: 201 }, { first: -1 }, { after: 'nonsense' }]) {
    assert.equal(await errorCode(api.graphql(PAGE, variables)), 'BAD_INPUT');
  }
  assert.equal(await errorCode(api.graphql(PAGE, { search: 'a'.repeat(501) })), 'TOO_LARGE');
});

test('a log that breaks off is UNAVAILABLE, never a short catalogue', async (t) => {
  const api = await serve(t, holding(books(20)));
  const broken = t.mock.method(api.enclave, 'getChanges', (request) => {
    if (request.cursor > 0) throw new RainforestError('UNAVAILABLE', 'No answer.');
    return FakeEnclave.prototype.getChanges.call(api.enclave, request);
  });
  assert.equal(await errorCode(api.graphql(PAGE)), 'UNAVAILABLE');
  assert.equal(await errorCode(api.graphql('{ book(id: "19") { id } }')), 'UNAVAILABLE');
  broken.mock.restore();
  assert.equal((await page(api)).totalCount, 20);
});

test('a snapshot saves the replay, unless it does not fit the ledger', async (t) => {
  const original = await serve(t, holding(books(20)));
  await page(original);
  await original.close();
  const { cacheDirectory } = original;
  const path = join(cacheDirectory, 'catalogue.snapshot');
  const saved = readFileSync(path);
  const replays = async (file, log, settings) => {
    if (file) writeFileSync(path, file);
    else rmSync(cacheDirectory, { recursive: true });
    const api = await serve(t, holding(log), { cacheDirectory, ...settings });
    assert.deepEqual(ids(await page(api, { first: 200 })), ids({ nodes: log }).reverse());
    await api.close();
    return api.enclave.calls.includes('getChanges 0');
  };
  assert.equal(await replays(saved, books(22)), false);
  assert.ok(await replays(saved, books(10)), 'an older ledger');
  assert.ok(await replays(saved, [...books(10), ...books(15, 100)]), 'another history');
  assert.ok(await replays(saved, books(20), { libraryId: 'cd'.repeat(16) }), 'another library');
  assert.ok(await replays(saved.with(-20, saved.at(-20) ^ 1), books(20)), 'a damaged file');
  assert.ok(await replays(undefined, books(20)), 'a deleted cache');
});

test('only covers are public, as images that can run nothing', async (t) => {
  const { enclave, plant, request } = await serve(t);
  const [svg, html, body] = ['<svg/>', '<p>', 'a book'].map(plant);
  const lost = 'ee'.repeat(32);
  const covered = (id, hash, mediaType) => book(id, { cover: { blob: Buffer.from(hash, 'hex'), mediaType } });
  enclave.log = [
    covered(1, svg, 'image/svg+xml'),
    covered(2, html, 'text/html'),
    covered(3, lost, 'image/png'),
  ];
  enclave.block();
  const response = await request(`/covers/${svg}`);
  assert.equal(await response.text(), '<svg/>');
  assert.equal(response.headers.get('content-type'), 'image/svg+xml');
  assert.equal(response.headers.get('x-content-type-options'), 'nosniff');
  assert.match(response.headers.get('content-security-policy'), /^default-src 'none';.* sandbox$/);
  assert.match(response.headers.get('cache-control'), /public.*immutable/);
  assert.equal(await refusal(request(`/covers/${html}`)), '404 NOT_FOUND');
  assert.equal(await refusal(request(`/covers/${body}`)), '404 NOT_FOUND');
  assert.equal(await refusal(request(`/covers/${lost}`)), '404 DAMAGED');
  assert.equal(await refusal(request('/covers/..%2Fcache')), '400 BAD_INPUT');
});

test('filters, facets and orders reach the index, and a cursor belongs to its order', async (t) => {
  const written = (id, title, creator) =>
    book(id, { details: { title, creators: [creator], language: 'en' } });
  const api = await serve(
    t,
    holding([written(1, 'Moss', 'Ann'), written(2, 'Oak', 'Ann'), written(3, 'Ash', 'Bo')]),
  );
  const query = `query ($sort: BookSort, $after: String) {
    books(author: "ann", language: "en", sort: $sort, first: 1, after: $after) {
      nodes { id } pageInfo { endCursor } facets { authors { value count } subjects { value } } } }`;
  const { books: first } = (await api.graphql(query, { sort: 'TITLE' })).data;
  assert.deepEqual(first.facets, {
    authors: [
      { value: 'Ann', count: 2 },
      { value: 'Bo', count: 1 },
    ],
    subjects: [],
  });
  const after = first.pageInfo.endCursor;
  assert.deepEqual(
    [ids(first), ids((await api.graphql(query, { sort: 'TITLE', after })).data.books)],
    [[1], [2]],
  );
  assert.equal(await errorCode(api.graphql(query, { sort: 'AUTHOR', after })), 'BAD_INPUT');
});

test('books come by id in the order asked, less those that are unknown or withdrawn', async (t) => {
  const api = await serve(t, holding([...books(3), { id: '1', withdrawn: true }]));
  const byId = (list) =>
    api.graphql('query ($ids: [ID!]!) { nodes: booksById(ids: $ids) { id } }', { ids: list });
  assert.deepEqual(ids((await byId(['2', '9', '1', '0'])).data), [2, 0]);
  assert.equal(await errorCode(byId(Array(201).fill('0'))), 'TOO_LARGE');
});

test(
  'a retired blob is refused at once, and deleted unless it was written lately',
  { timeout: 60_000 },
  async (t) => {
    const { enclave, plant, request, storeDirectory } = await serve(t);
    const [fresh, shared, unknown, current, old] = ['fresh', 'shared', 'unknown', 'current', 'old'].map(
      plant,
    );
    const pathOf = (hash) => join(storeDirectory, 'blobs', hash.slice(0, 2), hash);
    for (const hash of [shared, unknown, current, old]) utimesSync(pathOf(hash), 0, 0);
    const bytes = (hash) => Buffer.from(hash, 'hex');
    enclave.log = [
      { id: '1', withdrawn: true, retiredBlobs: [fresh, shared].map(bytes) },
      book(2, {
        files: [{ format: 1, blob: bytes(current) }],
        cover: { blob: bytes(shared), mediaType: 'image/png' },
        retiredBlobs: [bytes(old)],
      }),
    ];
    enclave.block();
    const headers = { authorization: `Ticket ${enclave.ticket.toString('base64url')}` };
    const get = (hash) => request(`/blobs/${hash}`, { headers });
    for (const hash of [fresh, old]) assert.equal(await refusal(get(hash)), '404 NOT_FOUND');
    assert.equal(await (await get(current)).text(), 'current');
    // The last to be looked at.
    while (existsSync(pathOf(old))) await sleep(10, undefined, { signal: t.signal });
    assert.ok([fresh, shared, unknown, current].map(pathOf).every(existsSync));
  },
);

test(
  'a blob that no record names is deleted after a week, unless the archive names it',
  { timeout: 60_000 },
  async (t) => {
    t.mock.timers.enable({ apis: ['setInterval', 'Date'], now: Date.now() });
    const { enclave, plant, storeDirectory } = await serve(t);
    const hashes = ['current', 'forgotten', 'young', 'stray'].map(plant);
    const [current, forgotten, young, stray] = hashes;
    const pathOf = (hash) => join(storeDirectory, 'blobs', hash.slice(0, 2), hash);
    for (const hash of hashes)
      utimesSync(pathOf(hash), 0, Date.now() / 1000 - (hash === young ? 6 : 8) * 86_400);
    const record = (digit, hash) => ({
      id: digit.repeat(32),
      files: [{ id: digit.repeat(32), format: 1, blob: Buffer.from(hash, 'hex'), archivedKey: {} }],
    });
    enclave.log = [record('a', current)];
    enclave.block();
    writeNested(
      join(storeDirectory, 'archive/books/bb', 'b'.repeat(32)),
      encodeArchivedBook(record('b', forgotten)),
    );

    t.mock.timers.tick(3_600_000);
    while (existsSync(pathOf(stray))) await sleep(10, undefined, { signal: t.signal });
    await sleep(100);
    assert.ok([current, forgotten, young].map(pathOf).every(existsSync));
  },
);

test('a signed page is asked for again only when it would differ', async (t) => {
  const { enclave, request } = await serve(t, holding(books(3)));
  enclave.getCataloguePage = ({ cursor }) => {
    const [end, { length }] = [Math.min(cursor + 2, enclave.log.length), enclave.log];
    const bookIds = enclave.log.slice(cursor, end).map(({ id }) => id);
    return { page: Buffer.from(`${cursor} at ${length}`), cursor: end, isFull: end === cursor + 2, bookIds };
  };
  const pagesAfter = async (...changes) => {
    enclave.log.push(...changes);
    enclave.block();
    return Promise.all([0, 2, 99].map(async (cursor) => (await request(`/changes/${cursor}`)).text()));
  };
  assert.deepEqual(await pagesAfter(), ['0 at 3', '2 at 3', '3 at 3']);
  assert.deepEqual(await pagesAfter(book(3)), ['0 at 3', '2 at 4', '4 at 4']);
  assert.deepEqual(await pagesAfter(book(0)), ['0 at 5', '2 at 4', '5 at 5']);
  const plain = await request('/changes/0', { headers: { 'accept-encoding': 'identity' } });
  assert.deepEqual([plain.headers.get('content-encoding'), await plain.text()], [null, '0 at 5']);
  assert.equal(await refusal(request('/changes/-1')), '400 BAD_INPUT');
});
