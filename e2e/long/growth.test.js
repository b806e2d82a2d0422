// What a library adds to its data folder when nobody pays for it.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { addBook, assertReads } from '../support/books.js';
import { DAY, HOUR, movableClock } from '../support/clock.js';
import { found, join } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const YEAR_HOURS = 365 * 24;
/** So many of the year's hours pass one by one, and the rest a day at a time. `ALL_HOURS=1` takes every one. */
const SINGLE_HOURS = process.env.ALL_HOURS ? YEAR_HOURS : 14 * 24;
let clock, library, founder, book;

before(async () => {
  clock = await movableClock();
  library = await startLibrary(clock.server);
  founder = await found(library.url, library.setupCode);
  book = await addBook(founder.session, 'Lantern Moss');
});
after(() => library.stop());

/** Every file counts: the ledger, the store, the cache and the logs. */
function folderBytes() {
  const entries = readdirSync(library.data, { recursive: true, withFileTypes: true });
  return entries
    .map(({ parentPath, name }) => statSync(joinPath(parentPath, name), { throwIfNoEntry: false }))
    .reduce((bytes, stats) => bytes + (stats?.isFile() ? stats.size : 0), 0);
}

/** Moves the clock, and waits until the API's hourly work has swept away an old upload. */
async function pass(t, time) {
  const part = joinPath(library.data, 'store', 'uploads', 'a'.repeat(32), '0');
  mkdirSync(dirname(part), { recursive: true });
  writeFileSync(part, '');
  utimesSync(part, 0, 0);
  await clock.advance(time);
  while (existsSync(dirname(part))) await sleep(2, undefined, { signal: t.signal });
}

test('an idle library grows by under 5 MB in a year, and works afterwards', async (t) => {
  const start = folderBytes();
  for (let hours = 0; hours < SINGLE_HOURS; hours++) await pass(t, HOUR);
  const hourly = folderBytes() - start;
  for (let hours = SINGLE_HOURS; hours < YEAR_HOURS; hours += 24) await pass(t, DAY);
  await sleep(1000);
  const grown = folderBytes() - start;
  t.diagnostic(`It grew by ${grown} bytes, ${hourly} of them in ${SINGLE_HOURS} single hours.`);

  assert.ok(grown < 5e6, `${grown} bytes in the year`);
  assert.ok((hourly * YEAR_HOURS) / SINGLE_HOURS < 5e6, `${hourly} bytes in ${SINGLE_HOURS} hours`);
  await assertReads(founder.session, book);
  assert.equal((await founder.session.rotate({ ifDue: true })).month, 2);
});

test('a member who loops on a change of algorithm is stopped, and adds nothing from then on', async (t) => {
  const { session } = await join(library.url, {});
  let changes = 0;
  const change = () => session.changeAlgorithm(changes % 2 ? 'ML-DSA-65' : 'ML-DSA-87').then(() => changes++);
  const start = folderBytes();
  while (changes < 20) await change();
  const spent = folderBytes();
  t.diagnostic(`Her ${changes} changes added ${spent - start} bytes.`);
  assert.ok(spent - start > 100_000, 'the measure sees blocks');

  for (let tries = 0; tries < 20; tries++)
    await assert.rejects(change(), { code: 'RATE_LIMITED', message: /one a day\. Try again after/ });
  assert.ok(folderBytes() - spent < (spent - start) / 20, 'not one more block');
  await clock.advance(DAY);
  await change();
  await assert.rejects(change(), { code: 'RATE_LIMITED' });
});
