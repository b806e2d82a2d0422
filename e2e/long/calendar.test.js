// Months, on a real ledger whose clock moves. The tests build on each other.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, before, test } from 'node:test';
import { subscriptionEnd } from '@rainforest/client';
import { addBook, assertReads } from '../support/books.js';
import { DAY, HOUR, MINUTE, movableClock } from '../support/clock.js';
import { person } from '../support/command.js';
import { CUT, hideSuccessOf, startProxy } from '../support/proxy.js';
import { found, PASSPHRASE, signIn, subscriber } from '../support/sdk.js';
import { COMMAND, launchLibrary, startLibrary } from '../support/server.js';

const librarian = person(() => library.url);
let clock, library, proxy, founder, staff, book;

before(async () => {
  clock = await movableClock();
  library = await startLibrary(clock.server);
  proxy = await startProxy(library.url);
  founder = await found(library.url, library.setupCode);
  staff = founder.session;
  book = await addBook(staff, 'Lantern Moss');
  await librarian.run(['recover'], { input: founder.phrase });
});
after(() => (proxy.stop(), library.stop()));

const month = async () => (await staff.rotationPlan()).month;
const dueAt = async () => Date.parse((await staff.rotationPlan()).dueAt);
/** When a month is due, if every rotation until then is on time. */
const endOf = async (last) => subscriptionEnd((await staff.status()).library, last).getTime();
test('a month runs to its due date, its last ten days are free, and overdue it locks nobody out', async () => {
  const due = await dueAt();
  await clock.moveTo(due - 10 * DAY - HOUR);
  const early = await subscriber({ ...library, founder });
  await clock.moveTo(due - 10 * DAY + MINUTE);
  const late = await subscriber({ ...library, founder });
  assert.deepEqual([early.paidThrough, late.paidThrough], [1, 2]);
  await assertReads(late.session, book);

  await clock.moveTo(due - HOUR);
  await librarian.refused(['rotate'], 'BAD_INPUT', /Month 1 is not due until .* --early/);
  await assert.rejects(staff.rotate(), { code: 'BAD_INPUT' });
  assert.equal((await staff.rotate({ ifDue: true })).rotated, false);

  const next = await endOf(2);
  await clock.moveTo(due + 3 * DAY);
  await assertReads(early.session, book);
  assert.equal((await librarian.run(['rotate'])).month, 2);
  await librarian.refused(['rotate'], 'BAD_INPUT', /Month 2 is not due/);
  assert.deepEqual([await month(), await dueAt()], [2, next]);
  await assert.rejects(early.session.openBook(book.id), { code: 'NOT_SUBSCRIBED' });
  await assertReads(late.session, book);
});

test('a rotation 30 hours before the next due date begins a whole month', async () => {
  const [missed, following] = [await endOf(3), await endOf(4)];
  await clock.moveTo(missed - 30 * HOUR);
  assert.equal((await staff.rotate({ ifDue: true })).month, 3);
  assert.equal(await dueAt(), following);
});

test('a rotation under a clock that is years ahead leaves the due date where it belongs', async () => {
  const next = await endOf(4);
  await library.stop();
  // The start records the wrong time on the ledger, as after a boot with a bad hardware clock.
  await clock.advance(1500 * DAY);
  library = await launchLibrary({ ...clock.server, data: library.data, port: library.port }).ready;
  assert.equal((await staff.rotate({ ifDue: true })).month, 4);
  assert.ok((await dueAt()) > next + 1000 * DAY);

  await clock.advance(-1500 * DAY);
  // A write, with no restart.
  await staff.members.invite();
  assert.equal(await dueAt(), next);
  await clock.moveTo(next + MINUTE);
  assert.equal((await staff.rotate({ ifDue: true })).month, 5);
});

test('two librarians who rotate at once end one month, and a change of keys does not stand in for it', async () => {
  const colleague = await signIn(proxy.url, founder);
  const start = await month();
  const overtake = (options) => {
    proxy.intercept = async ({ name }) => {
      if (name !== 'startRotation') return;
      proxy.intercept = undefined;
      await staff.rotate(options);
    };
  };
  overtake({ early: true });
  assert.equal((await colleague.rotate({ early: true })).rotated, false);
  assert.equal(await month(), start + 1);
  overtake({ sameMonth: true });
  assert.equal((await colleague.rotate({ early: true })).month, start + 2);
});

test('a retry ends no second month, whatever ran between', async () => {
  const device = await signIn(proxy.url, founder);
  const start = await month();
  hideSuccessOf(proxy, 'startRotation');
  await assert.rejects(device.rotate({ early: true }), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  await staff.rotate({ sameMonth: true });
  assert.equal((await device.rotate({ early: true })).month, start + 1);

  // This time her attempt never arrives, and a colleague ends the month.
  proxy.intercept = ({ name }) => (name === 'startRotation' ? CUT : undefined);
  await assert.rejects(device.rotate({ early: true }), { code: 'UNAVAILABLE' });
  proxy.intercept = undefined;
  await staff.rotate({ early: true });
  await assert.rejects(device.rotate({ early: true }), { code: 'EARLIER_ATTEMPT' });
  assert.equal(await month(), start + 2);
});

const skip = process.platform !== 'linux' && 'it uses the `script` of util-linux for a terminal';

test('on a terminal the command asks, and ends only the month that it named', { skip }, async () => {
  async function answerYes(meanwhile) {
    const env = { RAINFOREST_URL: proxy.url, RAINFOREST_PROFILE: librarian.profile };
    const terminal = spawn('script', ['-qec', `'${process.execPath}' '${COMMAND}' rotate`, '/dev/null'], {
      env: { ...process.env, ...env, RAINFOREST_PASSPHRASE: PASSPHRASE },
    });
    let screen = '';
    const closed = once(terminal, 'close');
    const asked = new Promise((resolve) => {
      terminal.stdout.on('data', (chunk) => (screen += chunk).includes('(y/N)') && resolve());
    });
    void asked.then(meanwhile).then(() => terminal.stdin.write('y\r'));
    await closed;
    return screen;
  }
  const start = await month();
  const overtaken = await answerYes(() => staff.rotate({ early: true }));
  assert.match(overtaken, new RegExp(`Month ${start} runs until.*that month has ended already`, 's'));
  assert.equal(await month(), start + 1);
  assert.match(await answerYes(), new RegExp(`Rotated. It is month ${start + 2}`));

  assert.match(await answerYes(() => hideSuccessOf(proxy, 'startRotation')), /UNAVAILABLE|not confirm/);
  proxy.intercept = undefined;
  await staff.finishRotation();
  assert.doesNotMatch(await answerYes(), /End it now/);
  assert.equal(await month(), start + 3);
});
