import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { checkedMark, checkedPosition } from '../src/reading/checks.ts';
import { boxSize, pack, pad, unpack } from '../src/reading/packing.ts';
import { backdate, merge, write } from '../src/reading/registers.ts';
import { keyOf, marksIn, positionIn } from '../src/reading/views.ts';

const YEAR = 365 * 86_400_000;
const PLACE = keyOf.position('moby');
const MARK = keyOf.mark('moby', 'm');

function changed(registers, key, value, device, now) {
  const copy = new Map(registers);
  write(copy, key, value, { device, now });
  return copy;
}

/** Three devices with wrong clocks write and merge at random. A model tracks what each write had seen. */
function history(seed) {
  const numbers = createHash('shake256', { outputLength: 400 }).update(`merge ${seed}`).digest().values();
  const below = (limit) => numbers.next().value % limit;
  const devices = [0, -YEAR, YEAR].map((skew, id) => ({
    id: `d${id}`,
    skew,
    held: new Map(),
    knows: new Set(),
  }));
  const writes = [];
  for (let step = 0; step < 60; step++) {
    const [device, other] = [devices[below(3)], devices[below(3)]];
    if (below(3) === 0) {
      device.held = merge(device.held, other.held);
      device.knows = new Set([...device.knows, ...other.knows]);
    } else {
      const made = { key: `key ${below(4)}`, value: below(5) ? step : null, after: new Set(device.knows) };
      device.held = changed(device.held, made.key, made.value, device.id, device.skew + (step >> 3));
      device.knows.add(made);
      writes.push(made);
    }
  }
  return { states: devices.map(({ held }) => held), writes };
}

test('merging gives one result in any order, however often it is repeated', () => {
  for (let seed = 0; seed < 200; seed++) {
    const [a, b, c] = history(seed).states;
    const all = merge(merge(a, b), c);
    for (const other of [merge(a, merge(b, c)), merge(c, merge(b, a)), merge(all, b), merge(all, all)]) {
      assert.deepEqual(other, all, `seed ${seed}`);
    }
  }
});

test('exactly the writes that no later write had seen survive, whatever the clocks say', () => {
  let conflicts = 0;
  for (let seed = 0; seed < 200; seed++) {
    const { states, writes } = history(seed);
    const all = states.reduce(merge);
    for (const key of new Set(writes.map((made) => made.key))) {
      const ofKey = writes.filter((made) => made.key === key);
      const expected = ofKey.filter((made) => !ofKey.some(({ after }) => after.has(made)));
      const values = (list) => list.map(({ value }) => value).sort();
      assert.deepEqual(values(all.get(key)), values(expected), `seed ${seed}, ${key}`);
      conflicts += expected.length > 1;
    }
  }
  assert.ok(conflicts > 100, 'the histories should be full of conflicts');
});

test('an old device does not undo a newer position, even if its clock is ahead', () => {
  const old = changed(new Map(), PLACE, { place: 'chapter 1' }, 'tablet', YEAR);
  const newer = changed(old, PLACE, { place: 'chapter 9' }, 'phone', 5);
  assert.equal(positionIn(merge(old, newer), 'moby').place, 'chapter 9');
});

test('of positions saved apart the later shows, and a time in the future counts as now', () => {
  const ahead = changed(new Map(), PLACE, { place: 'ahead' }, 'tablet', YEAR);
  const later = changed(new Map(), PLACE, { place: 'later' }, 'phone', 20);
  assert.equal(positionIn(merge(ahead, later), 'moby').place, 'ahead');
  assert.equal(positionIn(merge(backdate(ahead, new Map(), 10), later), 'moby').place, 'later');
  assert.deepEqual(backdate(later, later, 10), later, 'what has been sent keeps its time');
});

test('two notes on one mark both show, and a note outlives a removal that did not know of it', () => {
  const start = changed(new Map(), MARK, { id: 'm' }, 'phone', 1);
  const [here, there] = [
    changed(start, MARK, { id: 'm', note: 'here' }, 'phone', 2),
    changed(start, MARK, { id: 'm', note: 'there' }, 'tablet', 3),
  ];
  const marks = (registers) => marksIn(registers).get('moby');
  assert.deepEqual(marks(merge(here, there)), [{ id: 'm', note: 'there\n\nhere' }]);
  assert.deepEqual(marks(merge(here, changed(start, MARK, null, 'tablet', 9))), [{ id: 'm', note: 'here' }]);
  assert.equal(marks(merge(here, changed(here, MARK, null, 'tablet', 0))), undefined);
});

test('a box unpacks as it was packed, hides its length, and refuses a later format', async () => {
  const registers = history(1).states.reduce(merge);
  const packed = await pack(registers);
  assert.deepEqual(await unpack(pad(packed, 1)), registers);
  assert.equal(pad(packed, 1).length, pad(await pack(new Map()), 0).length);
  assert.deepEqual(
    [16_355, 16_356].map((length) => boxSize(new Uint8Array(length))),
    [16_384, 32_768],
  );
  assert.deepEqual(
    [64, 65, 100_000].map((count) => boxSize(packed, count)),
    [16_384, 32_768, 2 ** 21],
  );
  await assert.rejects(unpack(packed.with(0, 2)), { code: 'CONFLICT', message: /newer version/ });
});

test('a bad position or mark is refused by its cause, and a long excerpt is shortened', () => {
  const mark = { id: 'm', kind: 'highlight', place: 'p', excerpt: '' };
  for (const progress of [NaN, -0.1, 1.1, '0.5']) {
    assert.throws(() => checkedPosition({ place: 'p', progress }), { code: 'BAD_INPUT' });
  }
  assert.throws(() => checkedMark({ ...mark, kind: 'doodle' }), { code: 'BAD_INPUT' });
  assert.throws(() => checkedMark({ ...mark, note: 'n'.repeat(10_001) }), {
    code: 'TOO_LARGE',
    message: /note/,
  });
  assert.deepEqual(checkedMark({ ...mark, stray: 1, excerpt: `a${'🌿'.repeat(1000)}` }), {
    ...mark,
    excerpt: `a${'🌿'.repeat(999)}`,
  });
});
