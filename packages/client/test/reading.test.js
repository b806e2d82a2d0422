import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { phraseOf, seedOf } from '../src/accounts/phrase.ts';
import { DeviceStore } from '../src/reading/device-store.ts';
import { pack } from '../src/reading/packing.ts';
import { Reading } from '../src/reading/reading.ts';
import { merge, write } from '../src/reading/registers.ts';
import { Replica } from '../src/reading/replica.ts';
import { memoryStore } from './support/memory-store.js';

const BOOK = { id: 'moby', title: 'Moby-Dick', creators: [], coverUrl: null };
const at = (percent) => ({ place: `${percent}%`, progress: percent / 100 });
const noted = (note, colour = 'yellow') => ({
  id: 'm',
  kind: 'highlight',
  place: 'p',
  excerpt: 'e',
  colour,
  note,
});

function device() {
  const secret = randomBytes(32);
  const actor = {
    account: '1',
    store: memoryStore(),
    keys: { secret: () => secret },
    enclave: { libraryId: 'l' },
  };
  return Object.assign(new Reading(() => actor), { actor });
}

/** Leaves both with what a sync through the library would. */
async function meet(...devices) {
  for (const box of ['places', 'marks']) {
    const copies = await Promise.all(devices.map(({ actor }) => new Replica(actor, box).read()));
    for (const { actor } of devices) await new DeviceStore(actor).put(box, await pack(copies.reduce(merge)));
  }
}

async function placesOn(reading) {
  const { position, otherPositions = [] } = await reading.record(BOOK.id);
  return [position, ...otherPositions].map((each) => each?.place).join();
}

function clock(t) {
  t.mock.timers.enable({ apis: ['Date'], now: 1e12 });
  return () => t.mock.timers.tick(1000);
}

for (const hasHeard of [false, true]) {
  test(`a page turned on a stale device keeps the other place, ${hasHeard ? 'after' : 'before'} it syncs`, async (t) => {
    const [tick, phone, desktop] = [clock(t), device(), device()];
    await desktop.savePosition(BOOK, at(5));
    await meet(phone, desktop);
    await phone.savePosition(BOOK, at(76), { replacing: ['5%'] });
    if (hasHeard) await meet(phone, desktop);
    for (const percent of [6, 7]) {
      tick();
      await desktop.savePosition(BOOK, at(percent), { replacing: [`${percent - 1}%`] });
      await meet(phone, desktop);
      assert.equal(await placesOn(phone), `${percent}%,76%`);
    }
    await phone.savePosition(BOOK, at(77), { replacing: ['7%', '76%'] });
    await meet(phone, desktop);
    assert.deepEqual(await desktop.record(BOOK.id), { position: at(77), marks: [] });
  });
}

test('two tabs of one device keep both places, and with no option a save replaces the latest', async () => {
  const [laptop, phone] = [device(), device()];
  await laptop.savePosition(BOOK, at(76));
  await meet(laptop, phone);
  await laptop.savePosition(BOOK, at(6), { replacing: ['5%'] });
  await meet(laptop, phone);
  await phone.savePosition(BOOK, at(7));
  await meet(laptop, phone);
  assert.equal(await placesOn(laptop), '7%,76%');
  await laptop.forgetPosition(BOOK.id);
  await meet(laptop, phone);
  assert.deepEqual(await phone.record(BOOK.id), { position: null, marks: [] });
});

test('in random histories a version that no write replaced is never lost, and all devices agree', () => {
  for (let seed = 0; seed < 200; seed++) {
    const numbers = createHash('shake256', { outputLength: 2000 }).update(`spare ${seed}`).digest().values();
    const below = (limit) => numbers.next().value % limit;
    const [copies, standing] = [[new Map(), new Map(), new Map()], new Set()];
    for (let step = 1; step <= 30; step++) {
      const one = below(3);
      if (below(2)) copies[one] = merge(copies[one], copies[below(3)]);
      write(copies[one], 'key', step, { device: `d${one}`, now: step }, (versions) => {
        const replaced = versions.filter(() => below(3));
        for (const { value } of replaced) standing.delete(value);
        return versions.filter((version) => !replaced.includes(version));
      });
      standing.add(step);
    }
    const all = copies.reduce(merge);
    assert.deepEqual(copies.reduceRight(merge), all, `seed ${seed}`);
    const kept = all.get('key').map(({ value }) => value);
    assert.deepEqual(
      [...standing].filter((value) => !kept.includes(value)),
      [],
      `seed ${seed}`,
    );
  }
});

test('an edit keeps what another device changed in the mark while she was typing', async () => {
  const from = noted('first');
  for (const [edit, expected] of [
    [(here) => here.putMark(BOOK, noted('mine'), { from }), noted('mine\n\ntheirs', 'blue')],
    [(here) => here.putMark(BOOK, noted('first', 'pink'), { from }), noted('theirs', 'pink')],
    [(here) => here.removeMark(BOOK.id, 'm', { from }), noted('theirs', 'blue')],
  ]) {
    const [here, there] = [device(), device()];
    await here.putMark(BOOK, from);
    await meet(here, there);
    await there.putMark(BOOK, noted('theirs', 'blue'), { from });
    await meet(here, there);
    await edit(here);
    await meet(here, there);
    assert.deepEqual((await there.record(BOOK.id)).marks, [expected]);
    await there.putMark(BOOK, noted('tidied'), { from: expected });
    assert.equal((await there.record(BOOK.id)).marks[0].note, 'tidied');
  }
});

test('a book is finished at its end or on her word, which she can take back', async (t) => {
  const [tick, reading] = [clock(t), device()];
  async function after(change) {
    await change;
    tick();
    return (await reading.overview()).started.map(({ finishedAt }) => finishedAt !== undefined);
  }
  assert.deepEqual(await after(reading.setFinished(BOOK, true)), [true]);
  assert.deepEqual(await after(reading.setFinished(BOOK, false)), []);
  assert.deepEqual(await after(reading.savePosition(BOOK, at(100))), [true]);
  assert.deepEqual(await after(reading.setFinished(BOOK, false)), [false]);
  assert.deepEqual(await after(reading.setFinished(BOOK, true)), [true]);
  assert.deepEqual(await after(reading.savePosition(BOOK, at(40))), [true]);
  assert.deepEqual(await after(reading.forgetPosition(BOOK.id)), []);
  await assert.rejects(reading.setFinished(BOOK, 'yes'), { code: 'BAD_INPUT' });
});

test('the recovery file and the printed card can be pasted whole', () => {
  const seed = Uint8Array.from({ length: 32 }, (_, i) => i);
  const words = phraseOf(seed).split(' ');
  const file = (phrase) =>
    `Recovery phrase for account 1234-5678 at Green Forest (https://library.one)\n\n${phrase.join(' ')}\n\nWhoever has these words has the account. Keep them private.\n`;
  const card = `Printed\n3 March 2027\n${words.map((word, i) => `${i + 1}. ${word}`).join('\n')}\nTo get back in, open`;
  for (const text of [
    file(words),
    file(words).replaceAll('\n', '\r\n'),
    file(words).replaceAll('\n', ' '),
    card,
  ]) {
    assert.deepEqual(seedOf(text), seed);
  }
  assert.throws(() => seedOf(file(words.with(2, 'zzzz'))), /Word 3 .* misspelt/);
  assert.throws(() => seedOf([...words, 'zoo'].join(' ')), /24 words, not 25/);
});
