// A closed account's name, as sought by someone who has the blocks, the enclave's keys and the continuous backup's key.
import assert from 'node:assert/strict';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromBinary } from '@bufbuild/protobuf';
import { Library } from '@rainforest/client';
import { scoped } from '@rainforest/protocol/channel';
import { AccountRecordSchema } from '@rainforest/protocol/messages';
import { decrypt } from '@rainforest/infra/testing';
import { person } from '../support/command.js';
import { appoint } from '../support/committee.js';
import { everyValue, openBox } from '../support/opened-blocks.js';
import { scratchPath } from '../support/scratch.js';
import { found, join, signIn } from '../support/sdk.js';
import { findSecrets, placesOf } from '../support/search.js';
import { launchLibrary, startLibrary } from '../support/server.js';

const NAME = 'Quillwort Under-Canopy';
const operator = person(() => 'http://127.0.0.1');
const [backups, backupFile, privateKey, publicKey] = [
  'backups',
  'library.backup',
  'backup.key',
  'backup.pub',
].map(scratchPath);
const args = ['--backup-to', backups, '--backup-key', publicKey];
let library, libraryId, founder, leaver, proposal, beforeClosing, keyFile, key;

const restart = async () => (library = await launchLibrary({ ...library, args }).ready);
const namesIn = async (session) =>
  (await session.members.list()).map(({ name, closed }) => (closed ? 'closed' : name)).sort();

/** Where her name's key lies in the data folder, and in the backup's files once they are decrypted. */
async function placesOfKey() {
  const places = placesOf(library, Buffer.alloc(0));
  const secret = { privateKey: readFileSync(privateKey, 'utf8') };
  for (const entry of globSync(`${backups}/**`, { withFileTypes: true })) {
    if (!entry.isFile() || entry.name.startsWith('writer-')) continue;
    const path = joinPath(entry.parentPath, entry.name);
    places.set(`the backup ${path}`, await buffer(await decrypt(path, secret)));
  }
  return findSecrets({ key }, places).map((place) => /the backup|store\/name-keys/.exec(place)?.[0] ?? place);
}

async function restore(source, ...more) {
  const data = scratchPath('restored');
  await operator.run(['restore', source, '--key', privateKey, '--data', data, ...more]);
  return data;
}

before(async () => {
  await operator.run(['keygen', '--algorithm', 'ML-KEM-768', '--out', privateKey, '--public', publicKey]);
  library = await startLibrary({ args });
  libraryId = (await new Library(library.url).info()).id;
  founder = await found(library.url, library.setupCode);
  await join(library.url, { name: 'Stayer' });
  // She is in the log, among the deposits, on a roster and in a proposal's reason.
  leaver = await appoint(library.url, founder, NAME);
  await founder.session.treasury.deposit({ account: leaver.account, amount: 100 });
  const accounts = [founder.account, leaver.account];
  const { id } = await founder.session.committee.propose({
    kind: 'committee',
    threshold: 2,
    accounts,
    policy: { allowance: 1 },
  });
  await leaver.session.committee.approve(id);
  proposal = await leaver.session.committee.decline(id);
  await library.stop();
  beforeClosing = new Date().toISOString();
  await operator.run(['backup', '--data', library.data, '--to', publicKey, '--out', backupFile]);
});
after(() => library.stop());

test('the blocks and the enclave’s keys give a name only together with its own key', async () => {
  const seat = `${NAME} (${leaver.account})`;
  assert.deepEqual([proposal.roster.names[1], proposal.reason], [seat, `${seat} declined a seat.`]);
  const values = everyValue(library.data, libraryId);
  const everything = new Map([...placesOf(library, Buffer.alloc(0)), ['values', Buffer.concat(values)]]);
  assert.deepEqual(findSecrets({ name: NAME, reason: 'declined a seat' }, everything), ['reason in values']);

  // An account's record starts with its member, which starts with her number.
  const record = values.find((value) => value.indexOf(leaver.account) === 5 && value.length > 1000);
  const { keyId, box } = fromBinary(AccountRecordSchema, record).sealedName;
  keyFile = joinPath('store', 'name-keys', Buffer.from(keyId).toString('hex'));
  key = readFileSync(joinPath(library.data, keyFile)).subarray(1);
  assert.equal(openBox(key, scoped('member-name', libraryId), box).toString(), NAME.padEnd(64, '\0'));
  assert.deepEqual(await placesOfKey(), ['store/name-keys', 'the backup']);
});

test('closing erases the key from the data folder and the continuous backup', async () => {
  await restart();
  assert.deepEqual(await namesIn(founder.session), ['Founder', NAME, 'Stayer']);
  await leaver.session.closeAccount();
  assert.deepEqual(await namesIn(founder.session), ['Founder', 'Stayer', 'closed']);
  await library.stop();
  assert.deepEqual(await placesOfKey(), []);
  assert.equal(Buffer.concat(everyValue(library.data, libraryId)).includes(NAME), false);
});

test('a key that outlived its account’s closing, as after a crash, is erased at the next start', async (t) => {
  const path = joinPath(library.data, keyFile);
  writeFileSync(path, Buffer.concat([Buffer.of(1), key]));
  await restart();
  while (readFileSync(path).includes(key)) await sleep(100, undefined, { signal: t.signal });
  await library.stop();
  assert.deepEqual(await placesOfKey(), []);
});

test('an earlier time restores her account without its name, and an earlier backup file keeps the key', async () => {
  assert.ok(readFileSync(joinPath(await restore(backupFile), keyFile)).includes(key));
  library = await startLibrary({ data: await restore(backups, '--at', beforeClosing) });
  assert.deepEqual(await namesIn(await signIn(library.url, founder)), ['', 'Founder', 'Stayer']);
  assert.equal((await (await signIn(library.url, leaver)).status()).balance, 100);
});
