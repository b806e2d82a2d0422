import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RainforestError } from '@rainforest/protocol/errors';
import { unlessSilent } from '../src/patience.ts';

test('an answer or a refusal is passed on, and silence is given up on', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const failing = (code) => unlessSilent(Promise.reject(new RainforestError(code, 'No.')));
  assert.equal(await unlessSilent(Promise.resolve('answer')), 'answer');
  assert.equal(await failing('UNAVAILABLE'), undefined);
  await assert.rejects(failing('NOT_SUBSCRIBED'), { code: 'NOT_SUBSCRIBED' });
  const waiting = unlessSilent(new Promise(() => {}));
  t.mock.timers.tick(4000);
  assert.equal(await waiting, undefined);
});
