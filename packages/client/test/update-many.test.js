import assert from 'node:assert/strict';
import { test } from 'node:test';
import { detailsOf } from '@rainforest/protocol/book';
import { changesFor, checkEdit } from '../src/books/update-many.ts';

const BOOK = detailsOf({
  title: 'Ferns',
  creators: ['Ann Moss'],
  authorSort: 'Moss, Ann',
  subjects: ['Plants', 'Shade'],
  series: 'Flora',
  seriesIndex: 2,
});

const changes = (edit, place = 0) => changesFor(BOOK, checkEdit(edit), place);

test('an edit of many books changes in each only what differs, and what that outdates', () => {
  for (const [edit, expected] of [
    [{ set: { language: 'French', series: 'Flora' } }, { language: 'fr' }],
    [{ set: { series: null, isbn: null } }, { series: null, seriesIndex: null }],
    [{ add: { subjects: ['plants'], creators: ['Ann Moss'] } }, {}],
    [{ add: { creators: ['Bo Reed'] } }, { creators: ['Ann Moss', 'Bo Reed'], authorSort: null }],
    [{ remove: { subjects: ['PLANTS', 'Rain'] } }, { subjects: ['Shade'] }],
    [{ remove: { subjects: ['shade'] }, add: { subjects: ['SHADE'] } }, { subjects: ['Plants', 'SHADE'] }],
  ])
    assert.deepEqual(changes(edit), expected);
});

test('books are numbered by their place', () => {
  const numbered = (numberFrom, place) => changes({ set: { series: 'Flora' }, numberFrom }, place);
  assert.deepEqual(
    [numbered(0, 0), numbered(1, 1), numbered(0.14, 1)],
    [{ seriesIndex: 0 }, {}, { seriesIndex: 1.14 }],
  );
});

test('an edit that makes no sense, or overfills a list, is refused', () => {
  for (const [edit, message] of [
    [{}, /no detail/],
    [{ set: { title: '' } }, /title is empty/],
    [{ add: { publisher: 'Fern Press' } }, /Only a list/],
    [{ set: { publisher: 'Fern Press' }, numberFrom: 1 }, /name their series/],
    [{ set: { series: 'Flora' }, numberFrom: -1 }, /number/],
    [{ add: { subjects: Array.from({ length: 49 }, (_, place) => `Topic ${place}`) } }, /at most 50/],
  ])
    assert.throws(() => changes(edit), { message });
});
