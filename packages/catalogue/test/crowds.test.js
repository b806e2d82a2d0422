import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bodySize } from '@rainforest/protocol/stored';
import { Crowds } from '../src/crowds.ts';
import { book, indexOf, seeded, shuffled, withdrawn } from './support.js';

const MIB = 2 ** 20;
const LIBRARY = 'ab'.repeat(16);
const TARGETS = { 1: 1024, 4: 1024, 16: 256, 64: 64 };

const file = (id, size = 1000, crowdAuthor = '') => ({
  id: `${id}`,
  size,
  crowdAuthor,
  blob: `body of ${id}`,
});
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const namesOf = (files, some = files, library = LIBRARY) => {
  const crowds = new Crowds(library, files);
  return new Set(some.map((each) => crowds.crowdOf(each).name));
};

for (const seed of [1, 2, 3]) {
  test(`crowds divide the files by class and author, in whatever order they come (seed ${seed})`, () => {
    const below = seeded(seed);
    const files = many(1500 + below(2000), (at) =>
      file(at, 1 + below(2 ** (below(3) ? 20 : 21 + below(7))), below(10) ? `Writer ${below(400)}` : ''),
    );
    const [crowds, again] = [files, shuffled(files, below)].map((list) => new Crowds(LIBRARY, list));
    const classOf = ({ size }) => [1, 4, 16, 64].find((limit) => size <= limit * MIB);
    const byClass = Map.groupBy(files, classOf);
    const [byAuthor, members] = [new Map(), new Map()];
    for (const each of files) {
      const [crowd, sizeClass] = [crowds.crowdOf(each), classOf(each)];
      assert.equal(crowd === undefined, each.size > 64 * MIB);
      if (!crowd) continue;
      const bits = Math.max(0, Math.ceil(Math.log2(byClass.get(sizeClass).length / TARGETS[sizeClass])));
      assert.ok(crowd.name.startsWith(`${sizeClass}.${bits}.`), crowd.name);
      assert.equal(crowd.blobs[crowd.row], each.blob);
      members.set(crowd.name, [...(members.get(crowd.name) ?? []), each]);
      const author = each.crowdAuthor ? `${sizeClass} ${each.crowdAuthor}` : each.id;
      assert.equal(byAuthor.get(author) ?? crowd.name, crowd.name);
      byAuthor.set(author, crowd.name);
    }
    for (const [name, list] of members) {
      const crowd = again.crowd(name);
      assert.deepEqual(crowd, crowds.crowd(name));
      assert.deepEqual(crowd.blobs, list.map(({ blob }) => blob).sort());
      assert.equal(crowd.rowSize, Math.max(...list.map(({ size }) => bodySize(size))));
    }
  });
}

test('a class holds its limit, and splits when it passes its target', () => {
  const edges = [MIB, MIB + 1, 64 * MIB].map((size) => file(size, size));
  assert.deepEqual([...namesOf(edges)], ['1.0.0.0', '4.0.0.0', '64.0.0.0']);
  assert.deepEqual([...namesOf(many(1024, file))], ['1.0.0.0']);
  assert.deepEqual([...namesOf(many(1025, file))].sort(), ['1.1.0.0', '1.1.1.0']);
});

test('an author is one however spelt, and nobody is no author', () => {
  const others = many(500, (at) => file(at, 20 * MIB));
  const crowdsOf = (names, library) => {
    const own = many(30, (at) => file(`own ${at}`, 20 * MIB, names[at % names.length]));
    return [...namesOf([...others, ...own], own, library)];
  };
  assert.equal(crowdsOf(['Émile Zola', 'EMILE ZOLA', 'Emile  Zola.']).length, 1);
  assert.ok(new Set(many(8, (at) => crowdsOf(['Zola'], `library ${at}`)[0])).size > 1);
  for (const nobody of ['', 'Unknown', 'Anon.', 'Various Authors', 'N/A', 'Неизвестный'])
    assert.ok(crowdsOf([nobody]).length > 1, nobody);
});

test('an author of more than 4,096 files fills even parts', () => {
  const files = many(4097, (at) => file(at, 1000, 'Ann Lee'));
  const crowds = new Crowds(LIBRARY, files);
  const names = [...namesOf(files, [files[0], files[999]])];
  assert.deepEqual(
    names.map((name) => crowds.crowd(name).blobs.length),
    [2048, 2049],
  );
});

test('a rekey and a withdrawal change the hash, and an edit does not', () => {
  const title = (id, name, more) => book(id, name, { files: [{ ...file(id), ...more }] });
  const index = indexOf([title('a', 'A'), title('b', 'B')]);
  const hashAfter = (change) => (index.put(change), index.crowds(LIBRARY).crowd('1.0.0.0').hash);
  const first = hashAfter(title('a', 'A'));
  assert.equal(hashAfter(title('a', 'Another')), first);
  assert.equal(
    new Set([first, hashAfter(title('a', 'A', { blob: 'new' })), hashAfter(withdrawn('b'))]).size,
    3,
  );
  for (const name of ['', 'x', '2.0.0.0', '1.1.0.0', '4.0.0.0'])
    assert.equal(index.crowds(LIBRARY).crowd(name), undefined);
});
