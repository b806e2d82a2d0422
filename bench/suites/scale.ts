// A large library beside one of a tenth its size. RAINFOREST_SCALE_BOOKS sets another size than 100,000 books, and
// RAINFOREST_SCALE_DATA names a folder that keeps both libraries for the next run.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { join, PRICE } from '../../e2e/support/sdk.js';
import { Branch, type Pair } from '../scale/branch.ts';
import { apiResidentBytes, blockGrowth } from '../scale/footprint.ts';
import { measureRotations } from '../scale/rotations.ts';
import { measureSearches } from '../scale/searches.ts';
import { counted, type Figure, interleave, mean, median, ratio, sample, timeOf } from '../support/figures.ts';
import { withLibrary } from '../support/library.ts';
import { signatureTimer } from '../support/unit.ts';

const FULL_SIZE = 100_000;
const BOOKS_PER_MEMBER = 10;
const ROUNDS = { adding: 61, paying: 21, overview: 3 };
/** Imported in every run, so that a library which was kept has a bulk import to measure too. */
const LEAST_IMPORT = 100;

export async function measure(): Promise<Figure[]> {
  const { RAINFOREST_SCALE_BOOKS: size = FULL_SIZE, RAINFOREST_SCALE_DATA: kept } = process.env;
  const books = Number(size);
  if (!(books >= 1000 && books % 100 === 0))
    throw new Error('RAINFOREST_SCALE_BOOKS must be a multiple of 100, and at least 1000.');
  if (books !== FULL_SIZE) console.log(`A run with ${books} books. The targets are for ${FULL_SIZE}.`);
  if (kept) {
    console.log(`The libraries are kept in ${kept}. Figures of growing them cover only what this run adds.`);
    mkdirSync(kept, { recursive: true });
  }
  const withBranch = <Result>(name: string, use: (branch: Branch) => Promise<Result>): Promise<Result> =>
    withLibrary(async (running) => use(await Branch.open(running)), { data: kept && joinPath(kept, name) });
  return withBranch('large', (large) => withBranch('small', (small) => compare({ large, small }, books)));
}

async function compare(pair: Pair, books: number): Promise<Figure[]> {
  const { large, small } = pair;
  await grow(small, books / 10);
  const growing = await grow(large, books);
  const timeSigning = await signatureTimer();
  const overviews = await sample('Counting members', ROUNDS.overview, () =>
    timeOf(() => large.founder.members.overview()),
  );
  return [
    ...growing,
    median('overviewMs', 'the staff’s figures, from every member’s record', overviews),
    ...(await measureSearches(large, () => timeSigning(10))),
    ...(await measureRotations(pair, () => timeSigning(500))),
    await measureAdding(pair),
    ...(await measurePaying(pair)),
    ...Object.entries<Branch>(pair).map(([name, { running }]) =>
      counted(`${name}ApiMb`, 'its API’s resident memory', Math.round(apiResidentBytes(running) / 1e6)),
    ),
  ];
}

async function grow(branch: Branch, books: number): Promise<Figure[]> {
  const countMembers = async (): Promise<number> => (await branch.founder.members.overview()).members;
  const [hadBooks, hadMembers] = [branch.books, await countMembers()];
  const newBooks = Math.max(books - hadBooks, LEAST_IMPORT);
  const newMembers = Math.max(books / BOOKS_PER_MEMBER - hadMembers, 1);
  const costOfEach = async (
    count: number,
    work: () => Promise<void>,
  ): Promise<{ ms: number; kb: number }> => {
    const start = performance.now();
    const bytes = await blockGrowth(branch.running, work);
    return { ms: (performance.now() - start) / count, kb: bytes / 1000 / count };
  };
  const book = await costOfEach(newBooks, () => branch.importUpTo(hadBooks + newBooks));
  const member = await costOfEach(newMembers, () => branch.register(newMembers));
  const members = await countMembers();
  assert.equal(members, hadMembers + newMembers);
  assert.equal((await branch.library.books({ first: 0 })).totalCount, branch.books);
  return [
    counted('books', 'in the large library', branch.books),
    counted('members', 'in the large library', members),
    mean('ledgerKbPerBook', `growth of the peer’s block files, over an import of ${newBooks}`, [book.kb]),
    mean('importMs', 'for each book of that import', [book.ms]),
    mean('ledgerKbPerMember', `the same growth, over ${newMembers} registrations`, [member.kb]),
    mean('registerMs', 'for each of those, with many at once', [member.ms]),
  ];
}

async function measureGrowth(
  { large, small }: Pair,
  { name, meaning, rounds }: { name: string; meaning: string; rounds: number },
  take: (branch: Branch) => Promise<number>,
): Promise<Figure> {
  const times = await interleave(meaning, rounds, { large: () => take(large), small: () => take(small) });
  return ratio(
    `${name}Growth`,
    `${meaning}, large over small`,
    median(`${name}LargeMs`, 'in the large library', times.large),
    median(`${name}SmallMs`, 'in the small library', times.small),
  );
}

function measureAdding(pair: Pair): Promise<Figure> {
  const what = { name: 'add', meaning: 'one book added alone', rounds: ROUNDS.adding };
  return measureGrowth(pair, what, async (branch) => {
    const files = branch.nextBooks(1);
    const start = performance.now();
    const [added] = await branch.founder.books.add(files);
    const time = performance.now() - start;
    assert.ok(added && 'id' in added && !added.duplicate, JSON.stringify(added));
    await branch.library.book(added.id);
    return time;
  });
}

async function measurePaying(pair: Pair): Promise<Figure[]> {
  const sizes: number[] = [];
  const what = { name: 'pay', meaning: 'a new reader’s first payment', rounds: ROUNDS.paying };
  const growth = await measureGrowth(pair, what, async ({ running, founder }) => {
    const deposit = { founder: { session: founder }, amount: PRICE };
    const { session } = await join(running.url, deposit);
    let time = 0;
    const bytes = await blockGrowth(running, async () => (time = await timeOf(() => session.subscribe())));
    sizes.push(bytes / 1000);
    const { subscribed, balance } = await session.status();
    assert.deepEqual({ subscribed, balance }, { subscribed: true, balance: 0 });
    return time;
  });
  return [growth, median('ledgerKbPerPayment', 'growth of the block files by a payment alone', sizes)];
}
