import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RainforestError } from '@rainforest/protocol/errors';
import { Pass } from '../src/books/pass.ts';

/** The enclave hands out these tickets in turn, and the library takes only the one named `current`. */
async function downloadWith(tickets) {
  const [pass, shown] = [new Pass(), []];
  pass.refresh = async () => ({ headers: { authorization: tickets.shift() } });
  const outcome = await pass
    .use(async ({ headers }) => {
      shown.push(headers.authorization);
      if (headers.authorization !== 'current') throw new RainforestError('NOT_SUBSCRIBED', 'Not current.');
      return 'the book';
    })
    .catch(({ code }) => code);
  return [outcome, shown];
}

test('a subscriber reads on though the keys change again just as she gets her ticket', async () => {
  assert.deepEqual(await downloadWith(['old', 'interim', 'current']), [
    'the book',
    ['old', 'interim', 'current'],
  ]);
});

test('a ticket that the enclave stands by is shown only twice', async () => {
  assert.deepEqual(await downloadWith(['old', 'old', 'current']), ['NOT_SUBSCRIBED', ['old', 'old']]);
});
