import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspectBook } from '@rainforest/ebook';
import { bookFile, publicBooks, withoutPublicBooks } from '@rainforest/ebook/testing';
import { BookFormat } from '@rainforest/protocol/messages';
import { FakeEnclave } from './support/fake-enclave.js';
import { errorCode, serve } from './support/server.js';

/** Each record's id is its place in the list. */
const serveRecords = (t, records) =>
  serve(
    t,
    Object.assign(new FakeEnclave(), {
      log: records.map((record, at) => ({ id: `${at}`, files: [{ format: BookFormat.EPUB }], ...record })),
    }),
  );

async function found({ graphql }, selection, fields = 'id') {
  const { data, errors } = await graphql(`{ books(${selection}) { nodes { ${fields} } } }`);
  assert.equal(errors, undefined);
  return data.books.nodes;
}

const idsOf = (nodes) => nodes.map(({ id }) => Number(id));

test('the reported books have their details in the catalogue', { skip: withoutPublicBooks }, async (t) => {
  const books = publicBooks('reported-books/expected.json');
  const records = [];
  for (const { name, load } of books) {
    const { details, otherNames, warnings } = await inspectBook(bookFile(load(), name));
    assert.equal(warnings.length, name === 'names-in-gbk.epub' ? 1 : 0, name);
    records.push({ details, otherNames });
  }
  const api = await serveRecords(t, records);
  const listed = await found(api, 'first: 200', 'id title creators language published subjects');
  for (const { id, ...details } of listed) {
    const { name, expected } = books[id];
    for (const [key, value] of Object.entries(details)) {
      if (key in expected) assert.deepEqual(value, expected[key], `${key} of ${name}`);
    }
    for (const words of expected.foundBy ?? []) {
      assert.ok(idsOf(await found(api, `search: "${words}"`)).includes(Number(id)), name);
    }
    for (const sort of expected.sort ?? []) {
      const sorted = idsOf(await found(api, `sort: ${sort}, first: 200`));
      const group = sorted.filter((other) => books[other].expected.group === expected.group);
      assert.equal(group.indexOf(Number(id)) + 1, expected.rank, `${name} by ${sort}`);
    }
  }
  assert.equal(listed.length, books.length);
});

test('a series, a publisher and a contributor are filtered by, and 0 is a number', async (t) => {
  const api = await serveRecords(t, [
    { details: { title: 'C', series: 'Tides', seriesIndex: 10, publisher: 'Heron' } },
    { details: { title: 'B', series: 'Tides', seriesIndex: 0, contributors: ['Bo Yu (translator)'] } },
    { details: { title: 'A', series: 'Tides' } },
    { details: { title: 'D', series: 'Tides', seriesIndex: 2.5 } },
    { details: { title: 'E', publisher: 'Heron' } },
  ]);
  assert.deepEqual(
    await found(api, 'series: "tides", sort: SERIES', 'seriesIndex formats'),
    [0, 2.5, 10, null].map((seriesIndex) => ({ seriesIndex, formats: ['EPUB'] })),
  );
  assert.deepEqual(idsOf(await found(api, 'publisher: "heron"')), [4, 0]);
  assert.deepEqual(idsOf(await found(api, 'contributor: "Bo Yu"')), [1]);
  assert.deepEqual(idsOf(await found(api, 'search: "tides yu"')), [1]);
  assert.deepEqual(await found(api, 'search: "translator"'), []);
});

test('every value of a filter is reached, page by page', async (t) => {
  const names = Array.from({ length: 450 }, (_, at) => `Writer ${at}, A.`);
  const records = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((book) => ({
    details: { title: 'A', language: book ? 'en' : 'fr', creators: names.filter((_, at) => at % 9 === book) },
  }));
  const { graphql } = await serveRecords(t, records);
  const query = `query ($facet: BookFacet = AUTHOR, $after: String, $matching: String, $language: String, $first: Int = 200) {
    facetValues(facet: $facet, first: $first, after: $after, matching: $matching, language: $language, author: "nobody") {
      totalCount nodes { value } pageInfo { hasNextPage endCursor } } }`;
  const page = async (variables) => (await graphql(query, variables)).data.facetValues;
  const pages = [await page()];
  while (pages.at(-1).pageInfo.hasNextPage)
    pages.push(await page({ after: pages.at(-1).pageInfo.endCursor }));
  assert.deepEqual(
    pages.flatMap(({ nodes }) => nodes.map(({ value }) => value)),
    names,
  );
  assert.deepEqual((await page({ matching: '449 writer' })).nodes, [{ value: 'Writer 449, A.' }]);
  assert.equal((await page({ language: 'French' })).totalCount, 50);
  for (const variables of [{ first: 201 }, { facet: 'SERIES', after: pages[0].pageInfo.endCursor }]) {
    assert.equal(await errorCode(graphql(query, variables)), 'BAD_INPUT');
  }
  assert.equal(await errorCode(graphql(query, { matching: 'a'.repeat(501) })), 'TOO_LARGE');
});

test('what an earlier release stored is corrected', async (t) => {
  const languages = [
    ...['fre', 'French', 'fren', 'fraeng', 'fr en'].map((stored) => [stored, 'fr']),
    ['fr-FRen-GB', 'fr-FR'],
    ['ja-jp', 'ja-JP'],
    ['thai', 'th'],
    ...['und', 'none', 'martian'].map((stored) => [stored, null]),
  ];
  const api = await serveRecords(t, [
    {
      details: { title: 'El barco', creators: ['Lucía Arce Zamora'], published: '0101-01-01' },
      otherNames: ['Una novela', 'barco, El', 'Arce Zamora, Lucía'],
    },
    ...languages.map(([language]) => ({ details: { title: language, language } })),
  ]);
  assert.deepEqual(await found(api, 'search: "barco"', 'titleSort authorSort published'), [
    { titleSort: 'barco, El', authorSort: 'Arce Zamora, Lucía', published: null },
  ]);
  const listed = (await found(api, 'sort: NEWEST', 'title language')).reverse().slice(1);
  assert.deepEqual(listed.map(Object.values), languages);
  assert.equal((await found(api, 'language: "fre"')).length, 6);
});
