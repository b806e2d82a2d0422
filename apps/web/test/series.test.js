import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bySeries, nextAfter, nextToRead } from '../src/catalogue/series/order.ts';

const USUAL = { series: 'Tides', creators: ['Ola Berg'], language: 'en', format: 'EPUB' };
const book = (id, seriesIndex, others) => ({ ...USUAL, id, seriesIndex, ...others });
const TIDES = [
  book('prequel', 0),
  book('one', 1),
  book('one as a PDF', 1, { format: 'PDF' }),
  book('novella by a namesake', 2.5, { creators: ['Kim Roe'] }),
  book('novella in French', 2.5, { language: 'fr' }),
  book('novella as a PDF', 2.5, { format: 'PDF' }),
  book('novella', 2.5),
  book('ten', 10),
  book('companion', null),
];
const PEAKS = [book('foot', 1, { series: 'Peaks' }), book('summit', 2, { series: 'Peaks' })];

test('the next book has the next higher number, and is the likest of those that have it', () => {
  assert.deepEqual(Object.fromEntries(TIDES.map((each) => [each.id, nextAfter(each, TIDES)?.id])), {
    prequel: 'one',
    one: 'novella',
    'one as a PDF': 'novella as a PDF',
    'novella by a namesake': 'ten',
    'novella in French': 'ten',
    'novella as a PDF': 'ten',
    novella: 'ten',
    ten: undefined,
    companion: undefined,
  });
});

test('each series offers one book: the first that follows a finished one and is not started', () => {
  const finished = (id) => ({ id, isFinished: true });
  const begun = (id) => ({ id, isFinished: false });
  const offers = (...started) => nextToRead(started, [TIDES, PEAKS]).map(({ id }) => id);
  assert.deepEqual(offers(begun('one')), []);
  assert.deepEqual(offers(finished('foot'), finished('withdrawn'), finished('one')), ['summit', 'novella']);
  assert.deepEqual(offers(begun('novella as a PDF'), finished('one')), []);
  assert.deepEqual(offers(begun('ten'), finished('one')), ['novella']);
  assert.deepEqual(offers(finished('one'), finished('novella')), ['ten']);
  assert.deepEqual(offers(finished('novella'), finished('prequel')), ['ten']);
});

test('a series stays together however its name is spelt', () => {
  const books = [
    ...PEAKS,
    TIDES[1],
    book('two', 2, { series: 'TIDES' }),
    book('alone', null, { series: null }),
  ];
  assert.deepEqual(
    bySeries(books).map((group) => [group.series, ...group.books.map(({ id }) => id)]),
    [
      ['Peaks', 'foot', 'summit'],
      ['Tides', 'one', 'two'],
      [null, 'alone'],
    ],
  );
});
