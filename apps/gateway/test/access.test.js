import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Doorkeeper } from '../src/access/doorkeeper.ts';
import { homeAddress, isNearby } from '../src/access/home-network.ts';
import { newPassword } from '../src/access/secrets.ts';

const outcome = (asked) =>
  asked.then(
    () => 'in',
    ({ code }) => code,
  );

test('an address has ten wrong tries in ten minutes, even if they come at once, and then no right one', async (t) => {
  t.mock.timers.enable({ apis: ['Date', 'setTimeout'] });
  const door = new Doorkeeper('right', 'token');
  const guesses = [...Array.from({ length: 30 }, (_, at) => `guess ${at}`), 'right'];
  assert.deepEqual(await Promise.all(guesses.map((guess) => outcome(door.admit('a', guess)))), [
    ...Array(10).fill('FORBIDDEN'),
    ...Array(21).fill('RATE_LIMITED'),
  ]);
  assert.equal(await outcome(door.admit('a', 'token')), 'in');
  assert.equal(await outcome(door.admit('b', 'right')), 'in');
  t.mock.timers.tick(600_001);
  assert.equal(await outcome(door.admit('a', 'right')), 'in');
});

test('a right password wipes out no wrong ones, and asking without one costs nothing', async () => {
  const door = new Doorkeeper('right');
  for (let tries = 0; tries < 10; tries++) {
    for (const none of [undefined, '']) assert.equal(await outcome(door.admit('a', none)), 'FORBIDDEN');
    assert.equal(await outcome(door.admit('a', 'right')), 'in');
    assert.equal(await outcome(door.admit('a', 'wrong')), 'FORBIDDEN');
  }
  assert.equal(await outcome(door.admit('a', 'right')), 'RATE_LIMITED');
});

test('passwords are twelve small letters that cannot be misread, and differ', () => {
  const passwords = new Set(Array.from({ length: 200 }, newPassword));
  assert.equal(passwords.size, 200);
  for (const password of passwords) assert.match(password, /^[a-hjkmnp-z]{12}$/);
});

test('the home address is the one that is named or the only one, and is never public', () => {
  const machine = (addresses) =>
    Object.fromEntries(Object.entries(addresses).map(([name, address]) => [name, [{ address }]]));
  const laptop = { lo: '127.0.0.1', wlan0: '192.168.1.20', eth0: '203.0.113.9' };
  assert.equal(homeAddress(undefined, machine(laptop)), '192.168.1.20');
  const two = machine({ ...laptop, docker0: '172.17.0.1' });
  assert.throws(() => homeAddress(undefined, two), /192\.168\.1\.20 \(wlan0\), 172\.17\.0\.1 \(docker0\)/);
  assert.equal(homeAddress('192.168.1.20', two), '192.168.1.20');
  assert.throws(() => homeAddress(undefined, machine({ eth0: '203.0.113.9' })), /no home network/);
  for (const named of ['0.0.0.0', '::', '203.0.113.9', '172.32.0.1', '2001:db8::1', 'example.org', ''])
    assert.throws(() => homeAddress(named, two), {
      code: 'BAD_INPUT',
      message: /not an address on a private/,
    });
  assert.deepEqual(['::ffff:10.0.0.7', 'fd00::1', '::ffff:203.0.113.9'].map(isNearby), [true, true, false]);
});
