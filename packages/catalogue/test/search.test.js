import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BookIndex } from '../src/book-index.ts';
import { book, indexOf, withdrawn } from './support.js';

const titles = (index, order = 'NEWEST', selection = {}) =>
  index
    .find(selection)
    .page(order, 100)
    .books.map(({ book }) => book.title);

function finds(title, search) {
  const index = new BookIndex();
  index.put(book('a', title));
  return index.find({ search }).total === 1;
}

for (const [title, search] of [
  ['Les Misérables', 'MISERABLES'],
  ['Les Miserables', 'mise\u0301rables'],
  ['Die Straße', 'strasse'],
  ['Søren, Łódź, Œuvres', 'soren lodz oeuvres'],
  ['İstanbul Hatırası', 'istanbul hatirasi'],
  ['Οδυσσέας', 'ΟΔΥΣ'],
  ['Alice’s Adventures', 'alices'],
  ['Alice’s Adventures', "alice's"],
  ['Ёлка', 'елка'],
  ['吾輩は猫である', '吾輩'],
  ['夏目\u3000漱石', '夏目漱石'],
  ['ルイス・キャロル', 'ルイスキャロル'],
  ['ルイス・キャロル', 'ルイス・キャロル'],
  ['ガリバー旅行記', 'ｶﾞﾘﾊﾞｰ'],
  ['أَلْفُ لَيْلَة', 'الف ليلة'],
  ['كتاب', 'كتـــاب'],
  ['한국 문학', '문학'],
  ['Alice’s Adventures', "alice's"],
  ['Moby Dick', 'dick, moby-'],
  ['What?!', '?!'],
  ['Anything', '  '],
]) {
  test(`"${search}" finds "${title}"`, () => assert.ok(finds(title, search)));
}

for (const [title, search] of [
  ['がき', 'かき'],
  ['が', 'か'],
  ['한', '하'],
  ['किताब', 'कताब'],
  ['Moby Dick', 'moby whale'],
  ['Moby Dick', '.*'],
]) {
  test(`"${search}" does not find "${title}"`, () => assert.ok(!finds(title, search)));
}

test('words may lie in the title, creators or subjects, but not in the description or across fields', () => {
  const index = new BookIndex();
  index.put(book('a', 'Moby', { creators: ['Melville'], subjects: ['Whales'], description: 'sea' }));
  const totals = ['whale melville moby', 'sea', 'mobymel'].map((search) => index.find({ search }).total);
  assert.deepEqual(totals, [1, 0, 0]);
});

test('a changed book keeps its place, and a shared cover stays until no book has it', () => {
  const index = new BookIndex();
  const cover = { blob: 'c', mediaType: 'image/png' };
  index.put(book('a', 'Old', { cover }));
  index.put(book('b', 'Other', { cover }));
  index.put(book('a', 'New'));
  assert.deepEqual(titles(index), ['Other', 'New']);
  assert.equal(index.find({ search: 'old' }).total, 0);
  assert.equal(index.coverType('c'), 'image/png');
  index.put(book('b', 'Other'));
  assert.equal(index.coverType('c'), undefined);
});

test('titles sort without case, accents, articles or punctuation, and numbers by value', () => {
  const sorted = ['"Alice"', 'Émile', 'ferns 2', 'Ferns 10', 'The Moss', 'Theory', 'A Zoo', '草枕'];
  assert.deepEqual(titles(indexOf(sorted.toReversed().map((title) => book(title, title))), 'TITLE'), sorted);
});

test('authors sort by surname, and books without an author or a date come last', () => {
  const index = indexOf([
    book('a', 'Nameless', { published: '1900' }),
    book('b', 'Persuasion', { creators: ['Jane Austen'], published: '1817-12' }),
    book('c', 'Emma', { creators: ['Jane Austen'], published: '1815' }),
    book('d', 'Nana', { creators: ['Émile Zola'] }),
    book('e', 'Alice', { creators: ['Carroll, Lewis'], published: '1865-11-26' }),
  ]);
  assert.deepEqual(titles(index, 'AUTHOR'), ['Emma', 'Persuasion', 'Alice', 'Nana', 'Nameless']);
  assert.deepEqual(titles(index, 'PUBLISHED'), ['Nameless', 'Alice', 'Persuasion', 'Emma', 'Nana']);
});

test('sort names win, and an author stands in one place with or without one', () => {
  const index = indexOf([
    book('a', 'Emma', { creators: ['Jane Austen'] }),
    book('b', 'Persuasion', { creators: ['Jane Austen', 'Bo Yu'], authorSort: 'Austen, Jane & Yu, Bo' }),
    book('c', 'Sanditon', { creators: ['Jane Austen'] }),
    book('d', 'La barca', {
      creators: ['Lucía Arce Zamora'],
      titleSort: 'barca, La',
      authorSort: 'Arce Zamora, L.',
    }),
  ]);
  for (const order of ['TITLE', 'AUTHOR'])
    assert.deepEqual(titles(index, order), ['La barca', 'Emma', 'Persuasion', 'Sanditon']);
});

test('a series runs by number, however long its name', () => {
  const series = 'Tides '.repeat(30);
  const numbers = [0, 1, 2.25, 2.5, 10, 20240131, null];
  const index = indexOf([
    book('x', 'Alone'),
    ...numbers.toReversed().map((seriesIndex, at) => book(at, `${seriesIndex}`, { series, seriesIndex })),
    book('y', 'Other', { series: 'The Marsh', seriesIndex: 99 }),
  ]);
  assert.deepEqual(titles(index, 'SERIES'), ['Other', ...numbers.map(String), 'Alone']);
  assert.deepEqual(titles(index, 'SERIES', { series: 'the marsh' }), ['Other']);
});

test("a facet's values follow edits, and one that is asked for exactly comes first", () => {
  const by = (id, name, more) => book(id, id, { creators: [name], ...more });
  const index = indexOf([by('a', 'Alice Zorn'), by('b', 'Li'), by('c', 'Lin Abe'), by('d', 'Bo Yu')]);
  const listed = (matching) => {
    const paged = [];
    for (let page = { more: true }; page.more; paged.push(...page.values)) {
      page = index.find({}).values('author', { matching, limit: 1, after: paged.at(-1)?.place });
    }
    return paged.map(({ value }) => value);
  };
  assert.deepEqual(listed(''), ['Lin Abe', 'Li', 'Bo Yu', 'Alice Zorn']);
  assert.deepEqual(listed('LI'), ['Li', 'Lin Abe', 'Alice Zorn']);
  index.put(by('d', 'Bo Yu', { authorSort: 'Bo, Yu' }));
  index.put(by('c', 'Cy Day'));
  index.put(withdrawn('b'));
  assert.deepEqual(listed(''), ['Bo Yu', 'Cy Day', 'Alice Zorn']);
});

test('filters take whole values however spelt, and a facet leaves out only its own filter', () => {
  const index = indexOf([
    book('a', 'Cats', { creators: ['T.S. ELIOT', 'T.S. Eliot'], subjects: ['Poems'], language: 'en-GB' }),
    book('b', 'Chats', { creators: ['T. S. Eliot'], subjects: ['Poems', 'C++'], language: 'fr' }),
    book('c', 'Middlemarch', { creators: ['George Eliot'], subjects: ['C#'], language: 'EN' }),
  ]);
  const found = (selection) => titles(index, 'TITLE', selection);
  assert.deepEqual(found({ author: 'ts eliot' }), ['Cats', 'Chats']);
  assert.deepEqual(found({ author: 'Eliot' }), []);
  assert.deepEqual(found({ subject: 'c#' }), ['Middlemarch']);
  assert.deepEqual(found({ language: 'en-US', subject: 'poems', search: 'cat' }), ['Cats']);
  const counts = (facet, limit) =>
    index
      .find({ language: 'fr' })
      .commonest(facet, limit)
      .map(({ value, count }) => `${value} ${count}`);
  assert.deepEqual(counts('author', 9), ['T. S. Eliot 1']);
  assert.deepEqual(counts('language', 9), ['en 2', 'fr 1']);
  assert.deepEqual(counts('language', 1), ['en 2']);
});

test('through edits and withdrawals, paging agrees with an index that is built afresh', () => {
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const index = new BookIndex();
  for (let step = 0; step < 300; step++) {
    const id = `${random(40)}`;
    const more = {
      creators: [`Writer ${random(5)}`],
      published: `${1900 + random(5)}`,
      addedAt: `${random(9)}`,
    };
    index.put(random(4) ? book(id, `Title ${random(9)}`, more) : withdrawn(id));
    const order = ['NEWEST', 'TITLE', 'AUTHOR', 'PUBLISHED'][random(4)];
    const paged = [];
    for (let page = { more: true }; page.more;) {
      page = index.find({}).page(order, 7, paged.at(-1)?.place);
      paged.push(...page.books);
    }
    const afresh = indexOf(index.all()).find({}).page(order, 100).books;
    assert.deepEqual(
      paged.map(({ book }) => book),
      afresh.map(({ book }) => book),
    );
    assert.equal(paged.length, index.all().filter((change) => !change.withdrawn).length);
  }
});

test('among many books, a search finds just those that hold its text', () => {
  const all = Array.from({ length: 300 }, (_, at) => (at ** 7).toString(5) + '猫'.repeat(at % 3));
  const index = indexOf([...all.keys()].map((at) => book(at, 'first title')));
  for (const [at, title] of all.entries()) index.put(book(at, title));
  for (const [at, title] of all.entries()) {
    const search = title.slice(-1 - (at % 9));
    assert.equal(index.find({ search }).total, all.filter((other) => other.includes(search)).length, search);
  }
});

test('a blob is retired only while no book uses it', () => {
  const cover = { blob: 'shared', mediaType: 'image/png' };
  const index = indexOf([book('a', 'A', { cover }), book('b', 'B', { cover })]);
  index.put(withdrawn('a', 'body of a', 'shared', 'body of b'));
  assert.deepEqual([index.get('a'), index.retiredBlobs()], [undefined, ['body of a']]);
  index.put(withdrawn('b', 'body of b', 'shared'));
  assert.deepEqual(index.retiredBlobs(), ['body of a', 'shared', 'body of b']);
  index.put(book('a', 'A', { cover, files: [{ blob: 'new body' }] }));
  assert.deepEqual(index.retiredBlobs(), ['body of a', 'body of b']);
});
