// What is damaged is never taken for whole, and never replaces what is whole.
import assert from 'node:assert/strict';
import { existsSync, globSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bytesOf, readArchive, whole, writeArchive } from '../src/backup/archive.ts';
import { decrypt } from '../src/backup/encryption.ts';
import { requiredFiles } from '../src/backup/required-files.ts';
import { backUp, checkKeys, Folder, requireNetworkFile } from '../src/index.ts';
import {
  assertRestores,
  catchUp,
  filesIn,
  flipBit,
  openLibrary,
  privateKey,
  publicKey,
  restored,
  sampleOf,
  scratch,
} from './backup-support.js';
import { programs } from './support.js';

const backUpTo = (out, { data }) => backUp({ data, out, protection: { publicKey }, programs });
const firstOf = ({ data }, pattern) => globSync(pattern, { cwd: data }).sort()[0];

const sound = await openLibrary();
const [good, blob] = [scratch('good.backup'), firstOf(sound, 'store/blobs/*/*')];
await backUpTo(good, sound);

/** As the earlier releases made of a damaged library. */
async function backupWithFlipIn(pattern) {
  const [path, items] = [scratch('bad.backup'), []];
  for await (const item of readArchive(good, await decrypt(good, { privateKey }))) {
    const bytes = await bytesOf(item);
    if (pattern.test(item.name)) bytes[bytes.length >> 1] ^= 1;
    items.push(whole(item.name, bytes));
  }
  await writeArchive(path, items, { publicKey });
  return path;
}

test('one wrong bit in any kind of key is found, and a sound library of either kind has none', async () => {
  const damageIn = async (data) =>
    (await checkKeys(new Folder(data), await requireNetworkFile(data), programs)).damage;
  for (const data of [sampleOf(1), sound.data]) assert.deepEqual(await damageIn(data), []);
  for (const [path, cause] of [
    ['enclave/sealed-keys', /sealed-keys does not open/],
    ['enclave/sealing-key', /sealing-key/],
    ['governor.key', /governor/],
    ['channel/genesis.block', /genesis.block/],
    ['channel/library.tar.gz', /library.tar.gz/],
    ['channel/org1/tlsca/priv_sk', /tlsca.priv_sk/],
    ['channel/org1/orderer/tls/server.crt', /server.crt/],
    ['channel/org1/peer/msp/keystore/ml-dsa.key', /ml-dsa.key/],
  ]) {
    flipBit(sound.path(path));
    const damage = await damageIn(sound.data);
    flipBit(sound.path(path));
    assert.match(damage.map(({ message }) => message).join(), cause, path);
  }
});

test('every file that a library of either kind needs is required', async () => {
  // Only the first start reads the first two, and `checkIdentities` asks for the last.
  const spare = /configtx|org1\/msp\/cacerts|keystore\/ml-dsa/;
  for (const data of [sampleOf(1), sound.data]) {
    assert.deepEqual(
      requiredFiles(new Folder(data), await requireNetworkFile(data)).sort(),
      Object.keys(filesIn(data, 'channel/**')).filter((path) => !spare.test(path)),
    );
  }
});

test('a missing file is damage, which replaces neither the last good backup nor the continuous one’s copy', async () => {
  const [library, out, target] = [await openLibrary(), scratch('library.backup'), scratch('continuous')];
  const backup = library.backUpTo(target);
  await catchUp(library, backup);
  rmSync(library.path('channel/configtx.yaml'));
  await catchUp(library, backup);
  const lost = ['ercc.tar.gz', 'genesis.block', 'org1/hybridca/ml-dsa.key', 'org1/api/tls/client.key'];
  for (const path of lost) rmSync(library.path('channel', path));
  const { file, damaged } = await backUpTo(out, library);
  assert.equal(file, `${out}.incomplete`);
  assert.deepEqual(
    damaged.map(({ message }) => message),
    lost.map((path) => `${library.path('channel', path)} is missing or damaged.`),
  );
  assert.equal((await restored(file)).damaged.length, lost.length);
  await backup.attempt();
  assert.match(library.events.join(), /ercc.tar.gz is missing/);
  await assertRestores(target, sound);
});

test('a backup takes a block that is bad in the orderer’s copy from the peer’s, and fails if both are bad', async () => {
  const [library, out] = [await openLibrary(), scratch('library.backup')];
  const { record } = library.blocks.at(-3);
  const damageCopyOf = (node) => {
    const path = library.path(firstOf(library, `ledger/${node}/**/blockfile_000000`));
    flipBit(path, readFileSync(path).indexOf(record.subarray(10, 300)) + 400);
  };
  damageCopyOf('orderer');
  assert.deepEqual((await backUpTo(out, library)).damaged, []);
  await assertRestores(out, library);
  damageCopyOf('peer');
  const before = readFileSync(out);
  await assert.rejects(backUpTo(out, library), { code: 'DAMAGED' });
  assert.deepEqual(readFileSync(out), before);
  assert.deepEqual(globSync(`${out}.*`), []);
});

test('a backup names all that is damaged or unreadable, and does not replace the last good one', async () => {
  const [library, out] = [await openLibrary(), scratch('library.backup')];
  const [altered, missing] = globSync('store/blobs/*/*', { cwd: library.data });
  writeFileSync(out, 'the last good one');
  flipBit(library.path(altered));
  flipBit(library.path('enclave/sealed-keys'));
  rmSync(library.path(missing));
  const { file, damaged } = await backUpTo(out, library);
  assert.equal(file, `${out}.incomplete`);
  assert.equal(readFileSync(out, 'utf8'), 'the last good one');
  for (const name of [altered.slice(-64), missing.slice(-64), 'sealed-keys'])
    assert.ok(
      damaged.some(({ message }) => message.includes(name)),
      name,
    );

  // Like a file that this user may not read, it is there and does not open.
  symlinkSync('loop', library.path('channel', 'loop'));
  await assert.rejects(backUpTo(out, library), /channel\/loop/);
});

test('a restore refuses a damaged block, and names a damaged key', async () => {
  const data = scratch('refused');
  await assert.rejects(restored(await backupWithFlipIn(/blockfile/), { data }), {
    code: 'DAMAGED',
    message: /Block \d+ of the ledger/,
  });
  assert.deepEqual(readdirSync(data), []);
  assert.match((await restored(await backupWithFlipIn(/sealed-keys/))).damaged[0].message, /sealed-keys/);
});

test('a restore never writes a bad blob, leaves a good one alone, and mends a bad one', async () => {
  const bad = await backupWithFlipIn(RegExp(blob));
  const alone = await restored(bad);
  assert.match(alone.damaged[0].message, RegExp(blob.slice(-64)));
  assert.equal(existsSync(join(alone.data, blob)), false);

  const survivor = await openLibrary();
  flipBit(survivor.path(globSync('store/blobs/*/*', { cwd: survivor.data }).find((path) => path !== blob)));
  assert.deepEqual((await restored(bad, { store: survivor.path('store') })).damaged, []);
  assert.deepEqual(filesIn(survivor.data, 'store/blobs/**'), filesIn(sound.data, 'store/blobs/**'));
});
