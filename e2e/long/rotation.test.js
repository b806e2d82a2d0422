// The command's rotation, killed before and after each request that it makes.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { after, before, test } from 'node:test';
import { wrapArrival } from '@rainforest/client/testing';
import { actions } from '@rainforest/protocol/channel';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { CUT, startProxy } from '../support/proxy.js';
import { actorOf, found, join, PASSPHRASE, signIn, whenBack } from '../support/sdk.js';
import { COMMAND, startLibrary } from '../support/server.js';

const WRITES = ['startRotation', 'updateShelves', 'writeShelf'];
const librarian = person(() => proxy.url);
let library, proxy, founder, reader, onFirstShelf, onSecondShelf;
let rotations = 0;

/** Records with no bodies, which fill the first shelf. */
async function fillShelf() {
  const { enclave, pass } = await actorOf(library.url, founder.phrase);
  const access = await pass.refresh();
  for (let batch = 0; batch < 11; batch++) {
    const books = Array.from({ length: 100 }, async () => {
      const id = randomBytes(16).toString('hex');
      const files = [{ contentId: id, format: 1, size: 1n, blob: randomBytes(32) }];
      const book = { id, details: { title: 'Filler' }, files };
      return { book, wrappedKeys: [await wrapArrival(access, id, randomBytes(32))] };
    });
    await enclave.write(actions.addBooks, { keyId: access.newest.keyId, books: await Promise.all(books) });
  }
}

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  founder = await found(library.url, library.setupCode);
  reader = await join(library.url, {});
  for (let years = 0; years < 3; years++) await founder.session.members.grantMonths(reader.account, 24);
  await librarian.run(['recover'], { input: founder.phrase });
  onFirstShelf = await addBook(founder.session, 'First');
  await fillShelf();
  onSecondShelf = await addBook(founder.session, 'Second');
});
after(() => (proxy.stop(), library.stop()));

/** Runs a rotation in which one shelf is updated and one written, and calls `strike` at each request. Then it must finish. */
async function rotateThrough(strike) {
  // Every fourth rotation writes the first shelf anew, and so would update none.
  if (rotations++ % 3 === 0) await founder.session.rotate({ sameMonth: true });
  const arrival = await addBook(founder.session, `Arrival ${rotations}`);
  const { month } = await reader.session.status();
  const readAll = async (session) => {
    for (const book of [onFirstShelf, onSecondShelf, arrival])
      await whenBack(() => assertReads(session, book));
  };
  const env = {
    RAINFOREST_URL: proxy.url,
    RAINFOREST_PROFILE: librarian.profile,
    RAINFOREST_PASSPHRASE: PASSPHRASE,
  };
  const command = spawn(process.execPath, [COMMAND, 'rotate', '--early', '--json'], { env, stdio: 'ignore' });
  proxy.intercept = (request) => strike(request, command);
  const [status] = await once(command, 'exit');
  proxy.intercept = undefined;
  proxy.traffic.length = 0;

  await readAll(reader.session);
  await readAll(await signIn(library.url, reader));
  if (status !== 0) await librarian.run(['rotate', '--early']);
  const plan = await founder.session.rotationPlan();
  assert.deepEqual([plan.month, plan.lagging], [month + 1, 0]);
  await readAll(reader.session);
}

test('killed at any step, the command finishes afterwards, and a subscriber reads meanwhile', async () => {
  const struck = [];
  for (let step = 0; struck.length === step; step++) {
    let requests = 0;
    await rotateThrough(async ({ name, forward }, command) => {
      if (requests++ !== step >> 1) return undefined;
      if (step % 2) await forward();
      struck.push(`${step % 2 ? 'after' : 'before'} ${name}`);
      command.kill('SIGKILL');
      return CUT;
    });
  }
  for (const write of WRITES)
    assert.ok(struck.includes(`before ${write}`) && struck.includes(`after ${write}`), write);
});

for (const victim of ['api', 'enclave', 'peer', 'orderer']) {
  test(`so it does when the ${victim} is killed during each of its writes`, async () => {
    for (const write of WRITES) {
      let isStruck = false;
      await rotateThrough(({ name }) => {
        if (name !== write || isStruck) return;
        isStruck = true;
        setTimeout(() => process.kill(library.pids()[victim], 'SIGKILL'), 40);
      });
      assert.ok(isStruck, write);
    }
  });
}
