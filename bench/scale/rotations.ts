import assert from 'node:assert/strict';
import { fetchShelf } from '@rainforest/client/testing';
import { loadTdue, TDUE_MAX_HOPS } from '@rainforest/pq-wasm/tdue';
import { actorOf } from '../../e2e/support/sdk.js';
import { type Figure, interleave, largest, mean, ratio, timeOf } from '../support/figures.ts';
import { bookNumbered, detailsOf } from './books.ts';
import type { Branch, Pair } from './branch.ts';

/** A shelf is moved by token as often as it bears, and then encrypted afresh. */
const CYCLE = TDUE_MAX_HOPS + 1;
const BOOKS_READ_BACK = 10;

/** Times `session.rotate()` through a whole cycle. `signing` gives S. */
export async function measureRotations({ large, small }: Pair, signing: () => number): Promise<Figure[]> {
  console.error('Shelving the arrivals');
  const shelving = await timeRotation(large);
  await timeRotation(small);
  const hops: number[] = [];
  const times = await interleave('Rotating', CYCLE, {
    signing,
    async large() {
      const time = await timeRotation(large);
      hops.push(await hopsOfFirstShelf(large));
      return time;
    },
    small: () => timeRotation(small),
  });
  assert.deepEqual(hops.toSorted(), [...Array(CYCLE).keys()], 'These rotations were not one cycle.');
  for (const branch of [large, small]) await readBack(branch);

  const ofKind = (isAfresh: boolean): number[] =>
    times.large.filter((_, at) => (hops[at] === 0) === isAfresh);
  const byToken = mean('rotateByTokenMs', 'the enclave moves every shelf with the token', ofKind(false));
  const afresh = mean('rotateAfreshMs', 'the librarian’s device encrypts every shelf afresh', ofKind(true));
  const unit = mean('rotateSignMs', 'S, between the rotations', times.signing);
  const slower = byToken.value > afresh.value ? byToken : afresh;
  return [
    ratio(
      'rotateGrowth',
      'a whole rotation over one cycle, large over small',
      mean('rotateLargeMs', 'in the large library', times.large),
      mean('rotateSmallMs', 'in the small library', times.small),
    ),
    {
      ...ratio(
        'rotateS',
        'a whole rotation of the large library’s shelved books, of the slower kind',
        slower,
        unit,
      ),
      behind: [byToken, afresh, unit],
    },
    largest('shelveMs', 'the rotation before that cycle, which shelves the imported books', [shelving]),
  ];
}

async function timeRotation({ founder }: Branch): Promise<number> {
  const before = await founder.rotationPlan();
  const time = await timeOf(() => founder.rotate({ early: true }));
  const { month, lagging } = await founder.rotationPlan();
  assert.deepEqual({ month, lagging }, { month: before.month + 1, lagging: 0 });
  return time;
}

async function hopsOfFirstShelf({ running, phrase }: Branch): Promise<number> {
  const { server, pass } = await actorOf(running.url, phrase);
  const { ciphertext, arrivals } = await fetchShelf(server, await pass.refresh(), 0);
  assert.equal(arrivals.length, 0);
  return (await loadTdue()).inspect(ciphertext).hops;
}

/** Books from the first shelf to the last must open as they were added. */
async function readBack({ founder, library, books }: Branch): Promise<void> {
  for (let step = 0; step < BOOKS_READ_BACK; step++) {
    const number = Math.floor(((books - 1) * step) / (BOOKS_READ_BACK - 1));
    const { title, creators, description } = detailsOf(number);
    const found = await library.books({ search: title, author: creators[0], first: 200 });
    const id = found.books.find((book) => book.description === description)?.id;
    assert.ok(id, `The catalogue lacks book ${number}.`);
    const opened = await founder.openBook(id, { openly: true });
    assert.ok(
      bookNumbered(number).bytes.equals(await opened.read(0, opened.size)),
      `Book ${number} changed.`,
    );
  }
}
