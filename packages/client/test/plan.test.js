import assert from 'node:assert/strict';
import { test } from 'node:test';
import { detailsOf } from '@rainforest/protocol/book';
import { planFor } from '../src/books/plan.ts';
import { digestsOf, fileTag } from '../src/books/source.ts';

const [E1, E2, P1, P2, M1, X, Y] = ['e1', 'e2', 'a1', 'a2', 'b1', 'c1', 'c2'].map((id) => id.repeat(16));

/** `files` has a content id for each format. */
const partsOf = (files) =>
  Object.entries(files).map(([format, id]) => ({ id, contentId: id, format, details: {} }));

async function inCalibre(id, files, details = {}) {
  const parts = partsOf(files);
  const source = { id, uuid: id, details, digests: await digestsOf(details, undefined, parts) };
  return { parts, details: detailsOf(details), source, warnings: [] };
}

function title(name, files, more = {}) {
  const parts = partsOf(files);
  return {
    ...detailsOf({ title: name }),
    id: parts[0].id,
    files: parts,
    free: false,
    source: null,
    formerIds: [],
    ...more,
  };
}

const from = async (id, files) => ({ source: (await inCalibre(id, files)).source });

async function plan(candidate, ...titles) {
  const idsOf = ({ id, files, formerIds, source }) => [
    id,
    source?.id ?? id,
    ...formerIds,
    ...files.map((file) => file.id),
  ];
  const holdings = new Map(titles.flatMap((each) => idsOf(each).map((id) => [id, each])));
  const amendment = await planFor(candidate, holdings, new Set());
  assert.ok(typeof amendment === 'object');
  return {
    ...amendment,
    puts: amendment.puts.map((put) => `${put.part.format} to ${put.title.title}`),
    warnings: [...amendment.passedOver.values()].join('\n'),
  };
}

test('a changed file replaces the one that was split off, and never that of a twin', async () => {
  const own = title('Own', { EPUB: E2 }, await from(Y, { EPUB: E2, PDF: P1 }));
  const changed = await inCalibre(Y, { EPUB: E2, PDF: P2 });
  const twin = title('Twin', { EPUB: E1, PDF: P1 }, await from(X, { EPUB: E1, PDF: P1 }));
  assert.deepEqual((await plan(changed, own, twin)).puts, ['PDF to Own']);
  assert.deepEqual((await plan(changed, own, title('Split', { PDF: P1 }))).puts, ['PDF to Split']);
});

test('a file that Calibre did not supply is not replaced', async () => {
  const offered = await inCalibre(X, { EPUB: E1, PDF: P2 });
  for (const titles of [
    [title('Own', { EPUB: E1, PDF: P1 })],
    [title('Own', { EPUB: E1, PDF: P1 }, await from(X, { EPUB: E1 }))],
    [title('Own', { EPUB: E1, PDF: P1 }, { ...(await from(Y, { MOBI: M1 })), formerIds: [X] })],
  ]) {
    const { puts, warnings, source } = await plan(offered, ...titles);
    assert.deepEqual([puts, source?.digests.get(fileTag('PDF'))], [[], undefined]);
    assert.match(warnings, /has another PDF/);
  }
  const three = await inCalibre(X, { EPUB: E1, PDF: P2, MOBI: M1 });
  const { puts, merged } = await plan(
    three,
    title('Own', { EPUB: E1 }),
    title('Joins', { PDF: P1, MOBI: M1 }),
  );
  assert.deepEqual([puts, merged.length], [[], 1]);
});

test('a free title gets corrections, but no new format until it stops being free', async () => {
  const own = title('Own', { EPUB: E1 }, { ...(await from(X, { EPUB: E1 })), free: true });
  const offered = await inCalibre(X, { EPUB: E2, PDF: P1 });
  const { puts, warnings, source } = await plan(offered, own);
  assert.deepEqual(puts, ['EPUB to Own']);
  assert.match(warnings, /is free/);
  assert.deepEqual((await plan(offered, title('Own', { EPUB: E2 }, { source }))).puts, ['PDF to Own']);
  const loose = { parts: partsOf({ PDF: P1 }) };
  assert.match((await plan(loose, { ...own, id: P1 })).warnings, /is free/);
});

test('a free title and a paid one are not merged, and the details still arrive', async () => {
  const offered = await inCalibre(X, { EPUB: E1, PDF: P1 }, { publisher: 'Heron' });
  const titles = [title('Free', { EPUB: E1 }, { free: true }), title('Paid', { PDF: P1 })];
  const { merged, changes, warnings } = await plan(offered, ...titles);
  assert.deepEqual([merged, changes], [[], { publisher: 'Heron' }]);
  assert.match(warnings, /only one of/);
});

test('a book that was merged and split off again follows Calibre again', async () => {
  const stayed = title('Stayed', { EPUB: E1 }, { ...(await from(Y, { EPUB: E1 })), formerIds: [X] });
  const splitOff = title('Stayed', { PDF: P1 });
  const again = await plan(await inCalibre(X, { PDF: P1 }, { title: 'Ebb' }), stayed, splitOff);
  assert.deepEqual([again.title.id, again.changes.title, again.source?.id], [P1, 'Ebb', X]);
  const { puts, warnings } = await plan(await inCalibre(X, { PDF: P2 }), stayed, splitOff);
  assert.deepEqual(puts, []);
  assert.match(warnings, /was merged/);
});

test('a file that a librarian removed is named, and not brought back', async () => {
  const files = { EPUB: E1, PDF: P1 };
  for (const ids of [{ formerIds: [P1] }, { id: P1 }]) {
    const own = title('Own', { EPUB: E1 }, { ...(await from(X, files)), ...ids });
    const { puts, source, warnings } = await plan(await inCalibre(X, files), own);
    assert.deepEqual([puts, source], [[], undefined]);
    assert.match(warnings, /^The file was left out, since a librarian has removed[^\n]*$/);
  }
});
