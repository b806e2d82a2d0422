import assert from 'node:assert/strict';
import { test } from 'node:test';
import { notesFile } from '../src/my-books/notes-file.ts';
import { PlaceTracker } from '../src/reader/place-tracker.ts';
import { Places } from '../src/reader/places.ts';
import { measurePart } from '../src/reader/time-left/chapter-length.ts';
import { learnPace, pace } from '../src/reader/time-left/pace.ts';

const at = (percent) => ({ place: `${percent}%`, progress: percent / 100 });

/** A window that opens at the first of her stored places. Each per cent is a screen. */
function opened(...percents) {
  const tracker = new PlaceTracker();
  let [stored, here] = [percents.map(at), percents[0]];
  const shows = ({ place }) => place === `${here}%`;
  function keep(save) {
    if (save) stored = [save.position, ...stored.filter(({ place }) => !save.replacing.includes(place))];
    return stored.map(({ place }) => place).join();
  }
  const turnTo = (percent) => keep(tracker.move(at((here = percent)), stored, shows));
  tracker.resume(stored[0]);
  return {
    turnTo,
    jumpTo(percent, purpose) {
      tracker.jump(purpose, at(here));
      return turnTo(percent);
    },
    offer: () => tracker.offer(stored, shows)?.place,
    accept: () => tracker.accept(tracker.offer(stored, shows)),
    decline: () => keep(tracker.decline(tracker.offer(stored, shows), stored)),
  };
}

test('another place stays on offer until she goes there, turns it down or reaches it', () => {
  const [going, staying, reaching] = [opened(5, 76), opened(5, 76), opened(5, 6)];
  assert.deepEqual([going.turnTo(6), going.offer()], ['6%,76%', '76%']);
  going.accept();
  assert.equal(going.jumpTo(76, 'read'), '76%');
  assert.deepEqual([staying.decline(), staying.offer()], ['5%', undefined]);
  assert.deepEqual([reaching.turnTo(6), reaching.turnTo(7)], ['6%', '7%']);
});

test('the notes that a link leads to never take the place that she left', () => {
  const book = opened(30);
  assert.deepEqual(
    [book.jumpTo(90, 'look'), book.jumpTo(95, 'look'), book.jumpTo(90, 'return')],
    ['30%', '30%', '30%'],
  );
  assert.deepEqual([91, 92, 93, 94].map(book.turnTo), ['30%', '30%', '93%,30%', '94%,30%']);
  assert.equal(book.offer(), undefined);
  assert.equal(book.jumpTo(30, 'return'), '30%');
});

test('scrolling a few lines through the notes is not reading on there', () => {
  const tracker = new PlaceTracker();
  tracker.resume(at(30));
  tracker.jump('look', at(30));
  // A screen is five lines high.
  const scrollTo = (top) => {
    const shows = ({ place }) => parseInt(place) >= top && parseInt(place) < top + 5;
    return tracker.move(at(top), [at(30)], shows, `${top + 4}%`)?.position.place;
  };
  const tops = Array.from({ length: 16 }, (_, line) => 80 + line);
  assert.deepEqual(tops.map(scrollTo).filter(Boolean), ['95%']);
});

test('a book’s own table of contents leaves no place behind', () => {
  const book = opened(1);
  book.jumpTo(50, 'look');
  assert.equal([51, 52, 53].map(book.turnTo).at(-1), '53%');
});

test('a chapter ends at the next heading, in this file of the book or a later one', async () => {
  const places = new Places('epub1');
  const { lettersLeft } = await measurePart(
    {
      places,
      partCount: 4,
      textOf: async () => ({ text: 'a'.repeat(1000), labelAt: (offset) => (offset < 400 ? 'One' : 'Two') }),
      contents: async () => [0, 0, 2].map((part) => ({ place: places.format(part, { id: '' }) })),
      progressAt: (part, fraction) => (part + fraction) / 4,
    },
    0,
  );
  assert.deepEqual([100, 400, 900].map(lettersLeft), [300, 1600, 1100]);
});

test('her pace follows her reading, and not a break or leafing through', () => {
  const kept = new Map();
  globalThis.localStorage = {
    getItem: (key) => kept.get(key),
    setItem: (key, value) => kept.set(key, value),
  };
  const read = (letters, minutes) =>
    learnPace({ part: 0, letters: 0, at: 0 }, { part: 0, letters, at: minutes * 60_000 });
  const usual = pace();
  read(1000, 60);
  read(50_000, 1);
  assert.equal(pace(), usual);
  for (let page = 0; page < 100; page++) read(1200, 2);
  assert.equal(Math.round(pace()), 600);
});

test('notes export by book and chapter, with their dates, and no text becomes markup', () => {
  const shown = (chapter, excerpt, note) => ({
    mark: { kind: 'highlight', chapter, excerpt, note, changedAt: '2026-05-04' },
    standing: 'placed',
    progress: 0.5,
  });
  const marks = [
    shown('One', 'a\n# b'),
    shown('One', '', '1. ![x](y)\r\n    <b>\n\n---'),
    shown('*Two*', 'c'),
  ];
  const head = '**Highlight at 50%** · 2026-05-04';
  assert.deepEqual(notesFile([{ title: 'C#', creators: ['- Ann'], marks }], String).split('\n\n'), [
    ...['# C\\#', '\\- Ann', '## One', head, '> a \\# b'],
    ...[head, '1\\. !\\[x\\](y)  \n\\<b\\>', '\\---'],
    ...['## \\*Two\\*', head, '> c\n'],
  ]);
});
