import assert from 'node:assert/strict';
import { test } from 'node:test';
import { correctedDetails } from '../src/corrections.ts';
import { book, indexOf, seeded, shuffled, withdrawn } from './support.js';

const file = (id, contentId = id) => ({ id, contentId, blob: `body of ${contentId}` });

test('a title answers to all its ids, in whatever order a merge and a split reach the index', () => {
  const steps = [
    [book('a', 'A'), book('b', 'B'), book('c', 'C', { source: { id: 'calibre' } })],
    [book('a', 'A', { files: [file('a'), file('b')] }), withdrawn('b', 'body of b')],
    [book('a', 'A', { files: [file('a'), file('b', 'b3')], formerIds: ['b2'] })],
    [book('a', 'A', { formerIds: ['b2'] }), book('b', 'B', { files: [file('b', 'b3')] })],
    [book('c', 'C', { files: [file('c'), file('b', 'b3')], source: { id: 'calibre' } }), withdrawn('b')],
    [withdrawn('c')],
  ];
  const ids = ['a', 'b', 'b2', 'b3', 'c', 'calibre'];
  const expected = ['AB--CC', 'AA--CC', 'AAAACC', 'ABABCC', 'ACACCC', 'A-A---'];
  for (let seed = 0; seed < 20; seed++) {
    const [index, below] = [indexOf([]), seeded(seed)];
    steps.forEach((changes, step) => {
      for (const change of shuffled(changes, below)) {
        index.put(change);
        if (below(2)) index.settle({ asJson: below(2) === 0 });
      }
      assert.equal(ids.map((id) => index.get(id)?.title ?? '-').join(''), expected[step], `seed ${seed}`);
      if (step === 1) assert.deepEqual([index.uses('body of b'), index.retiredBlobs()], [true, []]);
    });
  }
});

test('a reserved position keeps the order of the whole log', () => {
  const index = indexOf([]);
  index.reserve('a');
  assert.equal(index.get('a'), undefined);
  index.put(book('b', 'B'));
  index.put(book('a', 'A'));
  index.reserve('b');
  const { books } = index.find({}).page('NEWEST', 10);
  assert.deepEqual(
    books.map(({ book }) => book.title),
    ['B', 'A'],
  );
});

test('free titles are filtered, and counted in facets', () => {
  const index = indexOf([
    book('a', 'A', { free: true, creators: ['Ann'] }),
    book('b', 'B', { creators: ['Bo'] }),
  ]);
  assert.deepEqual(index.find({ free: true }).commonest('author', 5), [{ value: 'Ann', count: 1 }]);
  assert.equal(index.find({ free: false }).total, 2);
});

test('a sort name is guessed only for a record that never had one, so one that is cleared stays so', () => {
  const sortNames = (more) => {
    const details = { title: 'El barco', creators: ['Ann Lee'], ...more };
    const { titleSort, authorSort } = correctedDetails({ details, otherNames: ['barco, El', 'Lee, Ann'] });
    return [titleSort, authorSort];
  };
  assert.deepEqual(sortNames({}), ['barco, El', 'Lee, Ann']);
  assert.deepEqual(sortNames({ titleSort: '' }), [null, 'Lee, Ann']);
  assert.deepEqual(sortNames({ titleSort: 'Boat', authorSort: '' }), ['Boat', null]);
});
