import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BookIndex } from '../src/catalogue/book-index.ts';

const book = (id, title, more) => ({ id, title, creators: [], subjects: [], cover: null, ...more });

function finds(title, search) {
  const index = new BookIndex();
  index.put(book('a', title));
  return index.find(search, 1).total === 1;
}

for (const [title, search] of [
  ['Les Misérables', 'MISERABLES'],
  ['Les Miserables', 'mise\u0301rables'],
  ['Die Straße', 'strasse'],
  ['Søren, Łódź, Œuvres', 'soren lodz oeuvres'],
  ['İstanbul Hatırası', 'istanbul hatirasi'],
  ['Οδυσσέας', 'ΟΔΥΣ'],
  ['Ёлка', 'елка'],
  ['吾輩は猫である', '吾輩'],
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
  const totals = ['whale melville moby', 'sea', 'mobymel'].map((search) => index.find(search, 1).total);
  assert.deepEqual(totals, [1, 0, 0]);
});

test('a changed book keeps its place, and a shared cover stays until no book has it', () => {
  const index = new BookIndex();
  const cover = { blob: 'c', mediaType: 'image/png' };
  index.put(book('a', 'Old', { cover }));
  index.put(book('b', 'Other', { cover }));
  index.put(book('a', 'New'));
  assert.deepEqual(
    index.find('', 5).entries.map(({ book }) => book.title),
    ['Other', 'New'],
  );
  assert.equal(index.find('old', 5).total, 0);
  assert.equal(index.coverType('c'), 'image/png');
  index.put(book('b', 'Other'));
  assert.equal(index.coverType('c'), undefined);
});
