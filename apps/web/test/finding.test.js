import assert from 'node:assert/strict';
import { test } from 'node:test';
import { notesFile } from '../src/my-books/notes-file.ts';
import { shownIn } from '../src/my-books/versions.ts';
import { Finder } from '../src/reader/finding/finder.ts';
import { Places } from '../src/reader/places.ts';
import { textAround } from '../src/reader/text/text-around.ts';

const OLD = { id: 'first', contentId: 'first' };
const NEW = { id: 'first', contentId: 'second' };
const DAWN = 'The river is wide here, and slow. Herons fish at dawn. The ferry leaves at noon, if it leaves.';
const FALLS = 'No boat goes beyond the falls, where “the water is white” all year. Few have walked further.';
const TOWN = 'In town they tell it otherwise. Herons fish at dawn. Nobody there has ever seen one do so.';
const PREFACE = 'This second edition corrects many errors, for which we thank our patient readers. ';

function bookOf(parts, scheme = 'epub1') {
  const places = new Places(scheme);
  return {
    places,
    partCount: parts.length,
    textOf: async (part) => ({ text: parts[part] }),
    placeAt: (progress) => `share ${progress}`,
    progressAt: (part, fraction) => (part + fraction) / parts.length,
  };
}

/** As the reader stores it, or with `isReleased` as formats 1 and 2 did. */
function highlight(parts, part, excerpt, { isReleased = false, scheme = 'epub1' } = {}) {
  const offset = parts[part].indexOf(excerpt);
  const spot = { offset, end: offset + excerpt.length };
  const anchor = !isReleased && { contentId: 'first', ...textAround(parts[part], spot) };
  return { id: 'm', kind: 'highlight', place: new Places(scheme).format(part, spot), excerpt, ...anchor };
}

/** The part in which the mark is found, with its words in brackets. */
async function drawn(mark, parts, scheme) {
  const book = bookOf(parts, scheme);
  const found = await new Finder(book, NEW).find(mark);
  if (!found) return null;
  const { part, spot } = book.places.parse(found.place);
  const [text, end] = [parts[part], spot.end ?? spot.offset];
  return `${text.slice(0, spot.offset)}[${text.slice(spot.offset, end)}]${text.slice(end)}`;
}

const bracketed = (text, words) => text.replace(words, '[$&]');
const HERONS = 'Herons fish at dawn.';

for (const isReleased of [false, true]) {
  test(`${isReleased ? 'a released' : 'a'} highlight is found after insertions and in reordered chapters`, async () => {
    const mark = highlight([DAWN, FALLS], 1, '“the water is white”', { isReleased });
    for (const [parts, part] of [
      [[DAWN, PREFACE + FALLS], 1],
      [[PREFACE, DAWN, FALLS], 2],
      [[FALLS, DAWN], 0],
      [[DAWN + FALLS], 0],
    ]) {
      assert.equal(await drawn(mark, parts), bracketed(parts[part], mark.excerpt));
    }
    assert.equal(await drawn(mark, [DAWN, TOWN]), null);
  });
}

test('of the same words twice, hers are found, and the others never stand in for them', async () => {
  const mark = highlight([DAWN, TOWN], 0, HERONS);
  assert.equal(await drawn(mark, [TOWN, PREFACE + DAWN]), bracketed(PREFACE + DAWN, HERONS));
  assert.equal(await drawn(mark, [`${HERONS} ${DAWN}`]), `${HERONS} ${bracketed(DAWN, HERONS)}`);
  assert.equal(await drawn(mark, [DAWN.replace(HERONS, ''), TOWN]), null);
  assert.equal(await drawn(mark, [PREFACE + DAWN, PREFACE + DAWN]), null);
});

test('the last words of a chapter are found after an insertion, and not at the end of another', async () => {
  const mark = highlight([`One. ${HERONS}`, `Two. ${HERONS}`], 0, HERONS);
  assert.equal(
    await drawn(mark, [`One. ${PREFACE}${HERONS}`, `Two. ${HERONS}`]),
    `One. ${PREFACE}[${HERONS}]`,
  );
  assert.equal(await drawn(mark, ['One.', `Two. ${HERONS}`]), null);
});

test('a released highlight of words that stand twice is placed only where its offset tells them apart', async () => {
  const mark = highlight([DAWN, TOWN], 0, HERONS, { isReleased: true });
  assert.equal(await drawn(mark, [TOWN, DAWN]), bracketed(DAWN, HERONS));
  assert.equal(await drawn(mark, [PREFACE + DAWN, TOWN]), null);
});

test('a highlight outlasts a correction, new punctuation and new lines, but not a rewriting', async () => {
  const sentence = 'The ferry leaves at noon, if it leaves.';
  const mark = highlight([`${DAWN} ${FALLS}`], 0, sentence);
  for (const now of [
    'The ferry leaves at noon, if it leafs.',
    'The FERRY lea-\nves at noon; if it leaves!',
  ]) {
    const text = `${PREFACE}${DAWN} ${FALLS}`.replace(sentence, now);
    assert.equal(await drawn(mark, [text]), bracketed(text, now));
  }
  assert.equal(
    await drawn(mark, [`${DAWN} ${FALLS}`.replace(sentence, 'A barge comes at dusk, or not at all.')]),
    null,
  );
});

test('a word is not found inside another, except in a script without spaces', async () => {
  assert.equal(await drawn(highlight(['Some art.'], 0, 'art', { isReleased: true }), ['A party.']), null);
  assert.equal(
    await drawn(highlight(['山路を登りながら、こう考えた。'], 0, '登り'), [
      '序。山路を登りながら、こう考えた。',
    ]),
    '序。山路を[登り]ながら、こう考えた。',
  );
});

test('a passage that a new page break cuts is drawn up to the break', async () => {
  const mark = highlight([DAWN], 0, HERONS, { scheme: 'pdf1' });
  const pages = (PREFACE + DAWN).split(/(?= at dawn)/);
  assert.equal(await drawn(mark, pages, 'pdf1'), bracketed(pages[0], 'Herons fish'));
});

test('her place and bookmarks follow their text, even past a correction just there', async () => {
  const text = `${DAWN} ${FALLS}`;
  const offset = text.indexOf('The ferry');
  const position = { place: `epub1/0/${offset}`, progress: 0.3, ...textAround(text, { offset }) };
  const placeIn = (parts, file = NEW) => new Finder(bookOf(parts), file).placeOf(position);
  assert.equal(await placeIn([TOWN, PREFACE + text]), `epub1/1/${PREFACE.length + offset}`);
  assert.equal(await placeIn([TOWN, text.replace('ferry', 'barge')]), `epub1/1/${offset}`);
  assert.equal(await placeIn([TOWN, text.slice(offset + 20)]), 'epub1/1/0');
  assert.equal(await placeIn([PREFACE]), 'share 0.3');
  assert.equal(await placeIn([], OLD), position.place);

  const released = {
    kind: 'bookmark',
    place: position.place,
    excerpt: `${text.slice(offset, offset + 70)}…`,
  };
  assert.equal(await drawn(released, [TOWN, text]), text.replace('The ferry', '[]$&'));
  assert.equal(await drawn({ ...released, excerpt: 'Chapter One' }, [TOWN, text]), null);
});

test('a PDF’s bookmark follows its page, and a released one keeps it only among as many pages', async () => {
  const released = { kind: 'bookmark', place: 'pdf1/1/@0.00000', progress: 1, excerpt: 'Page 2' };
  const find = (mark, pages) => new Finder(bookOf(pages, 'pdf1'), NEW).find(mark);
  const mark = { ...released, ...textAround(FALLS, { fraction: 0 }) };
  assert.equal((await find(mark, [PREFACE, DAWN, FALLS])).place, 'pdf1/2/0');
  assert.equal((await find(released, [DAWN, FALLS])).place, released.place);
  assert.equal(await find(released, [PREFACE, DAWN, FALLS]), null);
});

test('a comic keeps its page, if it still has it', async () => {
  const position = { place: 'cbz1/2/0', progress: 0.75, before: '', after: '' };
  const finderOf = (pages) => new Finder(bookOf(Array(pages).fill(''), 'cbz1'), NEW);
  assert.equal(await finderOf(9).placeOf(position), position.place);
  assert.equal(await finderOf(2).find({ ...position, kind: 'bookmark', excerpt: 'Page 3' }), null);
});

test('each version shows a mark at its own place, and the exported notes say which are unplaced', () => {
  const moved = { place: 'new', progress: 0.9 };
  const marks = [
    { id: 'a', kind: 'highlight', place: 'old', progress: 0.1, excerpt: 'Moved', found: { second: moved } },
    { id: 'b', kind: 'highlight', place: 'old', progress: 0.2, excerpt: 'Gone', found: { second: null } },
    { id: 'c', kind: 'bookmark', place: 'new', progress: 0.3, excerpt: 'Later', contentId: 'second' },
  ];
  const placesIn = (file) =>
    shownIn(file, marks).map(({ mark, standing, place }) => `${mark.id} ${standing} ${place}`);
  assert.deepEqual(placesIn(OLD), ['a placed old', 'b placed old', 'c sought undefined']);
  assert.deepEqual(placesIn(NEW), ['b unplaced undefined', 'c placed new', 'a placed new']);
  assert.match(
    notesFile([{ title: 'River', creators: [], marks: shownIn(NEW, marks) }], () => 'today'),
    /unplaced \(it was at 20%\)\*\* · today\n\n> Gone\n\n\*\*Bookmark at 30%.*\n\n> Later\n\n\*\*Highlight at 90%/,
  );
});
