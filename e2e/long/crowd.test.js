import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startProxy } from '../support/proxy.js';
import { found, join, PRICE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

test('a class of 100 behind one address registers, and all pay at once', async (t) => {
  const library = await startLibrary({ args: ['--trust-proxy', '127.0.0.1'] });
  const school = await startProxy(library.url, { 'x-forwarded-for': '192.0.2.1' });
  t.after(() => (school.stop(), library.stop()));
  const founder = await found(library.url, library.setupCode);
  const readers = [];
  while (readers.length < 100)
    readers.push(await join(school.url, { founder, amount: PRICE + readers.length }));

  const statuses = await Promise.all(readers.map(({ session }) => session.subscribe()));
  assert.deepEqual(
    statuses.map(({ subscribed, balance }) => subscribed && balance),
    [...readers.keys()],
  );
  assert.ok(!Buffer.concat(school.traffic).includes('RATE_LIMITED'));
});
