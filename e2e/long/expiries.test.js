// Whatever lasts only for a time, just before its end and just after, on a real ledger whose clock moves.
import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { claimLink, Library } from '@rainforest/client';
import { Attachments, boxGrant, Uploader } from '@rainforest/client/testing';
import { actions, Enclave } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { addBook, assertReads } from '../support/books.js';
import { DAY, HOUR, MINUTE, movableClock } from '../support/clock.js';
import { appoint, form } from '../support/committee.js';
import { actorOf, emptyProfile, found, join, PASSPHRASE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let clock, library, founder, staff, reader;

before(async () => {
  clock = await movableClock();
  library = await startLibrary(clock.server);
  founder = await found(library.url, library.setupCode);
  staff = founder.session;
  reader = await join(library.url, {});
});
after(() => library.stop());

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const inStore = (...path) => joinPath(library.data, 'store', ...path);
const blobPath = (hash) => inStore('blobs', hash.slice(0, 2), hash);
async function untilGone(t, path) {
  while (existsSync(path)) await sleep(20, undefined, { signal: t.signal });
}

test('an invitation lasts 14 days', async () => {
  await staff.updateSettings({ invitationOnly: true });
  const [first, second] = [await staff.members.invite(), await staff.members.invite()];
  const register = ({ code }) =>
    emptyProfile(library.url).register({ name: 'Guest', passphrase: PASSPHRASE, invitation: code });
  await clock.advance(14 * DAY - HOUR);
  await register(first);
  await clock.advance(HOUR + MINUTE);
  await assert.rejects(register(second), { code: 'FORBIDDEN', message: /expired/ });
  await staff.updateSettings({ invitationOnly: false });
});

test('a request that a relay holds back lasts 5 minutes', async () => {
  const { server, library: identity, keys } = await actorOf(library.url, reader.phrase);
  async function heldBack(time) {
    const courier = {
      async carry(...request) {
        await clock.advance(time);
        return server.carry(...request);
      },
    };
    return new Enclave(courier, identity, keys).writeAsRelay(actions.register, {});
  }
  assert.equal((await heldBack(3 * MINUTE)).account, reader.account);
  await assert.rejects(heldBack(5 * MINUTE + 1000), { code: 'EXPIRED' });
});

test('a grant lasts 15 minutes, and the SDK then gets another', async () => {
  const actor = await actorOf(library.url, founder.phrase);
  const [box, upload] = [{ authorization: await boxGrant(actor) }, await new Uploader(actor).authorize()];
  const contents = randomBytes(9);
  const uses = [
    () => actor.server.request(`/boxes/${'a'.repeat(32)}`, { headers: box }),
    () =>
      actor.server.request(`/uploads/attachments/${sha256(contents)}`, {
        method: 'PUT',
        headers: upload,
        body: contents,
      }),
  ];
  await addBook(staff, 'Before');
  await staff.reading.sync();
  await clock.advance(13 * MINUTE);
  for (const use of uses) await use();
  await clock.advance(2 * MINUTE + 1000);
  for (const use of uses) await assert.rejects(use(), { code: 'EXPIRED' });
  await staff.reading.sync();
  await assertReads(staff, await addBook(staff, 'After'));
});

test('a device link lasts 10 minutes, and is then deleted', { timeout: 60_000 }, async (t) => {
  const claim = ({ code }) => claimLink(new Library(library.url), code);
  const first = await reader.session.linkDevice();
  await clock.advance(8 * MINUTE);
  assert.equal(await claim(first), reader.phrase);
  const second = await reader.session.linkDevice();
  await clock.advance(10 * MINUTE + 1000);
  await assert.rejects(claim(second), { code: 'NOT_FOUND', message: /expired/ });
  // The one that was used leaves an empty mark for a day, so that its maker can be told.
  for (const [time, left] of [
    [HOUR, 1],
    [DAY, 0],
  ]) {
    await clock.advance(time);
    while (readdirSync(inStore('links')).length > left) await sleep(20, undefined, { signal: t.signal });
  }
});

test('the store keeps an abandoned upload and a retired blob a day, a stray a week, an attachment 8 days', async (t) => {
  const actor = await actorOf(library.url, founder.phrase);
  const blobs = () => readdirSync(inStore('blobs'), { recursive: true }).filter((name) => name.length > 2);
  const known = blobs();
  const book = await addBook(staff, 'Rekeyed');
  const retired = inStore('blobs', String(blobs().find((name) => !known.includes(name))));
  await staff.books.rekey(book.id);

  const headers = { ...(await new Uploader(actor).authorize()), 'content-type': 'application/octet-stream' };
  const [unfinished, finished, body] = ['a'.repeat(32), 'b'.repeat(32), randomBytes(99)];
  for (const id of [unfinished, finished])
    await actor.server.request(`/uploads/${id}/0`, { method: 'PUT', headers, body });
  await actor.server.request(`/uploads/${finished}`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ size: body.length, hash: sha256(body) }),
  });
  const attached = Buffer.from(await new Attachments(actor).put(randomBytes(9))).toString('hex');

  const start = clock.now();
  const kept = new Map([
    [inStore('uploads', unfinished, '0'), DAY],
    [retired, DAY],
    [blobPath(sha256(body)), 7 * DAY],
    [inStore('attachments', attached), 8 * DAY],
  ]);
  for (const age of [DAY - HOUR, DAY + HOUR, 7 * DAY - 2 * HOUR, 8 * DAY - HOUR, 8 * DAY + HOUR]) {
    await clock.moveTo(start + age);
    for (const [path, life] of kept) if (life < age) await untilGone(t, path);
    await sleep(300);
    for (const [path, life] of kept) assert.equal(existsSync(path), life > age, `${path} at ${age / HOUR} h`);
  }
  await assertReads(staff, book);
});

test('a proposal lasts a week, and an allowance comes back with the calendar month', async () => {
  const colleague = await appoint(library.url, founder, 'Ben');
  await form([founder, colleague], 2, { allowance: 1000 });
  const { committee, treasury } = staff;
  const { id } = await committee.propose({ kind: 'prices', price: 1200 });
  await clock.advance(7 * DAY - HOUR);
  assert.equal((await colleague.session.committee.proposal(id)).yourTurn, 'approve');
  await clock.advance(HOUR);
  assert.equal((await committee.proposal(id)).state, 'expired');
  await assert.rejects(colleague.session.committee.approve(id), { code: 'CONFLICT' });

  const today = new Date(clock.now());
  const newMonth = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 2);
  const deposit = (amount) => treasury.deposit({ account: reader.account, amount });
  await clock.moveTo(newMonth - HOUR);
  await deposit(900);
  await staff.rotate({ early: true });
  await assert.rejects(deposit(200), { code: 'NEEDS_APPROVAL' });
  await clock.moveTo(newMonth + MINUTE);
  await deposit(300);
  assert.deepEqual(await treasury.allowance(), { limit: 1000, left: 700 });
  await clock.moveTo(newMonth - HOUR);
  assert.deepEqual(await treasury.allowance(), { limit: 1000, left: 700 });
});

test('reads follow a clock that was set back within the hour, with no write or restart', async (t) => {
  const enclaveTime = async () => (await actorOf(library.url, reader.phrase)).enclave.now() * 1000;
  await library.stop();
  await clock.advance(100 * DAY);
  library = await startLibrary({ ...clock.server, data: library.data });
  await clock.advance(-100 * DAY);
  assert.ok((await enclaveTime()) > clock.now() + 99 * DAY);
  await clock.advance(HOUR);
  // A read sets its clock by one refusal, so one that straddles the jump is refused twice.
  const isMended = () => enclaveTime().then((time) => time <= clock.now() + MINUTE, ignoring('EXPIRED'));
  while (!(await isMended())) await sleep(50, undefined, { signal: t.signal });
});
