// The folder that `serve --backup-to` writes, through years, wrong clocks, lost disks and other writers.
import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import fs, {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { LAST_ERASURE, markNameKey, NAME_KEYS, openStore, putNameKey, readNameKey } from '@rainforest/store';
import {
  assertRestores,
  blocksIn,
  catchUp,
  filesIn,
  flipBit,
  openLibrary,
  restored,
  sampleOf,
  scratch,
  sizeOf,
} from '../../infra/test/backup-support.js';

const DAY = 86_400_000;
const BOX = `boxes/${'ab'.repeat(32)}/marks`;
// Of the keys and certificates, only such a file is ever meant to go.
const OLD_AUTHORITY = 'channel/org1/msp/cacerts/former.pem';
const pathsIn = (target, pattern) => globSync(`${target}/*/${pattern}`).sort();

/** A library whose backup has its first copy, with the last `later` blocks yet to come. */
async function backedUp({ later = 0, protection } = {}) {
  const [library, target] = [await openLibrary(), scratch('backups')];
  library.height = library.blocks.length - later;
  library.write(BOX, 'first');
  const backup = library.backUpTo(target, protection);
  await catchUp(library, backup);
  return { library, target, backup };
}

test('it follows blocks, blobs, boxes and keys across restarts, copies each blob once, and adds nothing when idle', async () => {
  const { library, target, backup } = await backedUp({ later: 4 });
  library.height += 2;
  library.addBlob(20_000_000);
  library.addBlob(5_000_000);
  library.write(BOX, 'second');
  cpSync(library.path('channel/org1/tlsca/tlsca.org1-cert.pem'), library.path(OLD_AUTHORITY));
  await catchUp(library, backup);
  await assertRestores(target, library);

  const [files, size] = [filesIn(target), sizeOf(target)];
  for (let round = 0; round < 5; round++) await catchUp(library, backup);
  assert.deepEqual(filesIn(target), files);

  library.height += 2;
  rmSync(library.path(OLD_AUTHORITY));
  await catchUp(library, library.backUpTo(target));
  await assertRestores(target, library);
  assert.ok(
    sizeOf(target) - size <
      Buffer.concat(library.blocks.slice(-2).map(({ record }) => record)).length + 10_000,
  );
  assert.equal(readdirSync(target).length, 1);
  for (const path of Object.keys(filesIn(target)))
    assert.match(path, /^library-\w{8}-1\/(\d{10}-\w{8}\.(pack|point)|writer-\w{32})$/);
});

test('a box that is rewritten within one tick of the store’s clock is not missed', async () => {
  const { library, target, backup } = await backedUp();
  for (const text of ['again', 'twice']) {
    library.write(BOX, text);
    utimesSync(library.path('store', BOX), 1000, 1000);
    await catchUp(library, backup);
  }
  assert.equal((await restored(target)).read(BOX), 'twice');
});

test('a chosen time gets the blocks up to it, also between two points, with their blobs', async (t) => {
  const [library, target] = [await openLibrary(), scratch('backups')];
  const [backup, { blocks }] = [library.backUpTo(target), library];
  t.mock.timers.enable({ apis: ['Date'], now: blocks.at(-6).time });
  library.height = blocks.length - 5;
  library.write(BOX, 'first');
  await catchUp(library, backup);
  t.mock.timers.setTime(blocks.at(-1).time + 1000);
  library.height = Infinity;
  library.write(BOX, 'second');
  const blob = library.addBlob();
  await catchUp(library, backup);

  const at = new Date(blocks.at(-3).time);
  const { data, madeAt, read } = await restored(target, { at });
  assert.deepEqual(
    [(await blocksIn(data)).length, madeAt, read(BOX)],
    [blocks.length - 2, at.toISOString(), 'first'],
  );
  assert.ok(existsSync(join(data, 'store', blob)));
  await assertRestores(target, library, { at: new Date(Date.now() + DAY) });
  await assert.rejects(restored(target, { at: new Date(0) }), {
    code: 'NOT_FOUND',
    message: /goes back only to/,
  });
});

test('over months of rewritten boxes it stops growing, and keeps thirty days and no withdrawn book', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  const { library, target, backup } = await backedUp({ later: 8 });
  const withdrawn = library.addBlob(2_000_000);
  const lost = globSync('store/blobs/*/*', { cwd: library.data }).find((path) => !path.endsWith(withdrawn));
  const [lostBytes, measures, days] = [readFileSync(library.path(lost)), [], []];
  for (let day = 1; day <= 70; day++) {
    t.mock.timers.tick(DAY);
    if (day <= 8) library.height++;
    if (day === 3) for (const path of [join('store', withdrawn), lost]) rmSync(library.path(path));
    for (let sync = 0; sync < 2; sync++) {
      library.write(BOX, `${day} ${randomBytes(8000).toString('hex')}`);
      await catchUp(library, backup);
    }
    days[day] = new Date();
    if (day === 40 || day === 70)
      measures.push({ files: Object.keys(filesIn(target)).length, bytes: sizeOf(target) });
  }
  t.diagnostic(`After 40 and 70 days: ${JSON.stringify(measures)}`);
  assert.equal(measures[1].files, measures[0].files);
  assert.ok(measures[1].bytes < measures[0].bytes * 1.01);
  assert.ok(pathsIn(target, '*').every((path) => statSync(path).size < 2_000_000));
  // The store lost this one, but a book still names it.
  writeFileSync(library.path(lost), lostBytes);
  await assertRestores(target, library);
  assert.match((await restored(target, { at: days[41] })).read(BOX), /^41 /);
  await assert.rejects(restored(target, { at: days[40] }), { code: 'NOT_FOUND' });
});

test('a passphrase is asked for once, either copy of its key will do, and a new one begins a new history', async () => {
  const { library, target, backup } = await backedUp({ later: 1, protection: { passphrase: 'old' } });
  library.height++;
  await catchUp(library, backup);
  let asked = 0;
  const under = (passphrase) => ({ secret: { askPassphrase: async () => (asked++, passphrase) } });
  const [key] = pathsIn(target, 'key');
  writeFileSync(key, '');
  await assertRestores(target, library, under('old'));
  assert.equal(asked, 1);
  await catchUp(library, backup);
  assert.deepEqual(readFileSync(key), readFileSync(`${key}-copy`));
  await assert.rejects(restored(target), /Leave out --key/);

  library.write(BOX, 'under the new one');
  await catchUp(library, library.backUpTo(target, { passphrase: 'new' }));
  await assert.rejects(restored(target, under('old')), {
    code: 'CONFLICT',
    message: /-2 \(which this passphrase/,
  });
  await assertRestores(target, library, under('new'));
});

test('a disk that goes is reported, is not made anew, and is caught up with when it is back', async () => {
  const { library, target, backup } = await backedUp({ later: 2 });
  renameSync(target, `${target}-away`);
  library.height += 2;
  for (const running of [backup, library.backUpTo(target)])
    assert.equal(await running.attempt(), 'UNREACHABLE');
  assert.deepEqual([await library.trouble(), existsSync(target)], ['UNREACHABLE', false]);
  assert.match(library.events.at(-1), /has gone. Mount its disk/);

  // Another disk takes its turn.
  mkdirSync(target);
  await catchUp(library, backup);
  await assertRestores(target, library);
  rmSync(target, { recursive: true });
  renameSync(`${target}-away`, target);
  await catchUp(library, backup);
  assert.deepEqual([await library.trouble(), readdirSync(target).length], [null, 1]);
  await assertRestores(target, library);
});

test(
  'a full disk is reported, costs nothing that is there, and is caught up with',
  { skip: !existsSync('/dev/full') },
  async (t) => {
    const { library, target, backup } = await backedUp({ later: 2 });
    const [files, { createWriteStream }] = [filesIn(target, '*/*.*'), fs];
    const full = t.mock.method(fs, 'createWriteStream', () => createWriteStream('/dev/full'));
    syncBuiltinESMExports();
    library.height += 2;
    library.addBlob(6_000_000);
    library.write(BOX, 'second');
    const troubles = [await backup.attempt(), await backup.attempt(), await library.trouble()];
    full.mock.restore();
    syncBuiltinESMExports();
    assert.deepEqual(troubles, ['FULL', 'FULL', 'FULL']);
    assert.equal(library.events.filter((event) => /The disk is full/.test(event)).length, 1);
    assert.deepEqual(filesIn(target, '*/*.*'), files);
    await catchUp(library, backup);
    await assertRestores(target, library);
  },
);

test('whatever a kill leaves between two steps, the next start goes on in the same history', async () => {
  const { library, target, backup } = await backedUp({ later: 3 });
  const accountOf = (pattern) => globSync(`${library.data}/backed-up/*/${pattern}`).sort();
  const kills = [
    () => rmSync(accountOf('*.point').at(-1)),
    () => {
      rmSync(accountOf('*.point').at(-1));
      const point = pathsIn(target, '*.point').at(-1);
      renameSync(point, `${point}.unfinished`);
    },
    () => {
      const [baton] = pathsIn(target, 'writer-*');
      renameSync(baton, join(baton, '..', JSON.parse(readFileSync(accountOf('claim.json')[0])).batons[0]));
    },
  ];
  let running = backup;
  for (const kill of kills) {
    library.height++;
    library.addBlob();
    await catchUp(library, running);
    kill();
    running = library.backUpTo(target);
    await catchUp(library, running);
    await assertRestores(target, library);
  }
  assert.deepEqual([readdirSync(target).length, pathsIn(target, '*.unfinished')], [1, []]);
});

test('a damaged or lost file of the backup is named by a restore, and made good by the library', async () => {
  const { library, target, backup } = await backedUp({ later: 2 });
  for (const text of ['second', 'third']) {
    library.height++;
    library.write(BOX, text);
    await catchUp(library, backup);
  }
  flipBit(pathsIn(target, '*.pack')[0]);
  const { damaged } = await restored(target);
  assert.deepEqual([...new Set(damaged.map(({ part }) => part))], ['backup', 'blob']);

  rmSync(pathsIn(target, '*.pack')[0]);
  rmSync(pathsIn(target, '*.point')[1]);
  const refusal = await restored(target).catch((error) => error);
  assert.equal(refusal.code, 'DAMAGED');
  assert.equal(
    (await restored(target, { at: new Date(/--at (\S+Z)/.exec(refusal.message)[1]) })).read(BOX),
    'first',
  );

  await catchUp(library, backup);
  await assertRestores(target, library);

  // Each start reads one file back, as each minute does.
  for (const path of pathsIn(target, '*.pack')) flipBit(path);
  while (!library.events.some((event) => /is damaged. Copying/.test(event)))
    await catchUp(library, library.backUpTo(target));
});

test('damage in the library is reported, replaces no good copy, and holds up no block', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  const { library, target, backup } = await backedUp({ later: 1 });
  const rotting = ['enclave/sealed-keys', globSync('store/blobs/*/*', { cwd: library.data })[0]];
  const fresh = library.path('store', library.addBlob());
  for (const path of [fresh, ...rotting.map((path) => library.path(path))]) flipBit(path);
  library.height++;
  t.mock.timers.tick(DAY);
  assert.equal(await backup.attempt(), 'DAMAGED');
  assert.match(library.events.at(-1), /sealed-keys does not open/);

  rmSync(fresh);
  for (const path of rotting) flipBit(library.path(path));
  await assertRestores(target, library);

  symlinkSync('loop', library.path('store', BOX, '..', 'loop'));
  assert.equal(await backup.attempt(), 'DAMAGED');
  assert.match(library.events.at(-1), /boxes.*cannot be backed up/);
  rmSync(library.path('store', BOX, '..', 'loop'));
  await catchUp(library, backup);
});

test('a data folder that is being deleted takes nothing out of the backup, and is not made again', async () => {
  const { library, target, backup } = await backedUp();
  const kept = await openLibrary(library.data);
  for (const part of [
    'store/boxes',
    'store/archive/books',
    'store/blobs',
    'channel/org1/peer',
    'enclave',
    '.',
  ]) {
    rmSync(library.path(part), { recursive: true });
    await backup.attempt();
  }
  assert.equal(existsSync(library.data), false);
  await assertRestores(target, kept);
});

test('a copy, a restored library and another library each get a history of their own', async () => {
  const { library, target, backup } = await backedUp();
  const [original] = globSync(`${target}/*`);
  const before = filesIn(original);
  const successor = await openLibrary((await restored(target)).data);
  successor.write(BOX, 'the successor’s');
  await catchUp(successor, successor.backUpTo(target));
  await assertRestores(target, successor);

  const [copy, stranger] = [await openLibrary(library.data), await openLibrary(sampleOf(1))];
  copy.write(BOX, 'the copy’s');
  await catchUp(copy, copy.backUpTo(target));
  assert.deepEqual(filesIn(original), before);
  // The original is idle, but alive.
  await catchUp(library, backup);
  await assert.rejects(restored(target), { code: 'CONFLICT', message: /-1 \(from .*-2 \(from .*-3 \(from / });

  const known = globSync(`${target}/*`);
  await catchUp(stranger, stranger.backUpTo(target));
  await assertRestores(original, library);
  await assertRestores(original.replace(/1$/, '3'), copy);
  await assertRestores(
    globSync(`${target}/*`).find((path) => !known.includes(path)),
    stranger,
  );
});

test('a machine that is put back to a snapshot, or whose ledger is, leaves the later history whole', async () => {
  const { library, target, backup } = await backedUp({ later: 2 });
  const [account] = globSync(`${library.data}/backed-up/*`);
  const snapshot = scratch('snapshot');
  cpSync(account, snapshot, { recursive: true });
  library.height += 2;
  await catchUp(library, backup);
  const files = filesIn(target);

  for (const name of readdirSync(account)) rmSync(join(account, name));
  cpSync(snapshot, account, { recursive: true });
  await catchUp(library, library.backUpTo(target));
  library.height--;
  await catchUp(library, library.backUpTo(target));
  assert.equal(readdirSync(target).length, 3);
  assert.deepEqual(filesIn(target, '*-1/*'), files);
  await assertRestores(target, library);
  const { from, passedOver } = await restored(target);
  assert.match(from, /-3$/);
  assert.match(passedOver.join(), /-1 \(from .*-2 \(from /);
});

/** Puts new name keys in the library's store, and returns their ids. */
async function addNameKeys({ store }, count) {
  const keys = Array.from({ length: count }, () => randomBytes(32));
  for (const key of keys) await putNameKey(store, key);
  return keys.map((key) => createHash('sha256').update(key).digest('hex'));
}

test('an erased name key leaves every history, an unused one only the present, and a lost one none', async () => {
  const [library, target] = [await openLibrary(), scratch('backups')];
  const [erased, unused, lost] = await addNameKeys(library, 3);
  await catchUp(library, library.backUpTo(target));
  rmSync(library.path('backed-up'), { recursive: true });
  const backup = library.backUpTo(target);
  await catchUp(library, backup);

  await library.store.delete(NAME_KEYS + lost);
  await markNameKey(library.store, unused, 'unused');
  await markNameKey(library.store, erased, 'erased');
  library.write(LAST_ERASURE, erased);
  await catchUp(library, backup);
  const held = [];
  for (const history of readdirSync(target).sort()) {
    const { data } = await restored(join(target, history));
    held.push(readdirSync(join(data, 'store', NAME_KEYS)).sort());
  }
  assert.deepEqual(held, [[unused, lost].sort(), [lost]]);
});

test('a damaged name key is named by a restore and copied again, and a restore revives no erased one', async (t) => {
  const [library, target] = [await openLibrary(), scratch('backups')];
  const [rotten, erased, unused] = await addNameKeys(library, 3);
  const backup = library.backUpTo(target);
  await catchUp(library, backup);
  const [file] = pathsIn(target, `${NAME_KEYS}${rotten}-*`);
  flipBit(file);
  const { data, damaged } = await restored(target);
  assert.deepEqual(damaged, [{ part: 'backup', message: `${file} is missing or damaged.` }]);

  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + 2 * DAY });
  library.write(BOX, 'a change, which starts a new base');
  await catchUp(library, backup);
  const survivor = await openStore(join(data, 'store'));
  await markNameKey(survivor, erased, 'erased');
  await markNameKey(survivor, unused, 'unused');
  assert.deepEqual((await restored(target, { store: survivor.location })).damaged, []);
  const read = (store, ids) => Promise.all(ids.map((id) => readNameKey(store, id)));
  assert.deepEqual(await read(survivor, [erased, rotten, unused]), [
    'erased',
    ...(await read(library.store, [rotten, unused])),
  ]);
});
