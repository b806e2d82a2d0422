import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Session } from '@rainforest/client';
import { RainforestError } from '@rainforest/protocol/errors';
import { allowedMethods } from '../src/session/keys/allowed.ts';
import { connect, serve } from '../src/session/keys/channel.ts';
import { keyringActions } from '../src/session/keys/keyring.ts';

const Channel = MessageChannel;

/** The page's end of a channel to these actions. */
function pageOf(t, actions) {
  // An open port would keep Node running, and each callback has one.
  t.mock.method(globalThis, 'MessageChannel', function () {
    const channel = new Channel();
    t.after(() => channel.port1.close());
    return channel;
  });
  const { port1, port2 } = new MessageChannel();
  serve(actions, port1);
  return connect(port2);
}

const REFUSED = { code: 'FORBIDDEN', message: /^The worker offers nothing called/ };

test('the page reaches no method of a session that is not listed', async (t) => {
  const page = pageOf(t, keyringActions);
  for (const name of ['exportSecret', 'linkDevice', 'lock']) {
    assert.equal(typeof Session.prototype[name], 'function');
    await assert.rejects(page[name](), REFUSED);
  }
  await assert.rejects(page.committee.proposals(), REFUSED);
  await assert.rejects(async () => await page.account, REFUSED);
});

test('the page reaches nothing that an action inherits, and replaces none', async (t) => {
  const page = pageOf(t, { group: { answer: async () => 42 } });
  await assert.rejects(page.constructor.keys({}), REFUSED);
  await assert.rejects(page.group.toLocaleString(), REFUSED);
  await assert.rejects(page.group.answer.constructor('return 1'), REFUSED);
  await assert.rejects(page.group.answer.apply.constructor('return 1'), REFUSED);
  const { port1, port2 } = new MessageChannel();
  const actions = { answer: async () => 42 };
  serve(actions, port1);
  port2.postMessage({ id: 1, type: 'SET', path: ['answer'], value: { type: 'RAW', value: 0 } });
  await once(port2, 'message');
  assert.equal(await actions.answer(), 42);
});

test('a listed method runs on the session of the moment, and only unattended ones leave the lock alone', async (t) => {
  const renewals = [];
  const page = pageOf(
    t,
    allowedMethods(async ({ renew }) => {
      const turn = renewals.push(renew);
      async function echo(...inputs) {
        return [this.turn, ...inputs];
      }
      return { turn, redeem: echo, committee: { turn, advance: echo, info: echo, approve: echo } };
    }),
  );
  assert.deepEqual(await page.redeem('code'), [1, 'code']);
  assert.deepEqual(await page.committee.advance(), [2]);
  assert.deepEqual(await page.committee.info(), [3]);
  assert.deepEqual(await page.committee.approve('id', { fingerprint: 'f' }), [4, 'id', { fingerprint: 'f' }]);
  assert.deepEqual(renewals, [true, false, false, true]);
});

test('an error keeps its code', async (t) => {
  const page = pageOf(
    t,
    allowedMethods(() => Promise.reject(new RainforestError('EXPIRED', 'Locked.'))),
  );
  await assert.rejects(page.members.list(), { code: 'EXPIRED', message: 'Locked.' });
});

test('progress and a signal cross in the options, beside plain fields', async (t) => {
  const page = pageOf(t, {
    async work({ name, onProgress, signal }) {
      await onProgress({ done: 1 });
      if (!signal.aborted) await once(signal, 'abort');
      return `${name} stopped`;
    },
  });
  const controller = new AbortController();
  const steps = [];
  const onProgress = (step) => {
    steps.push(step);
    controller.abort();
  };
  for (const name of ['under way', 'before it began'])
    assert.equal(await page.work({ name, onProgress, signal: controller.signal }), `${name} stopped`);
  assert.deepEqual(steps, [{ done: 1 }, { done: 1 }]);
});

test('an opened book crosses with its `read`', async (t) => {
  const bytes = Uint8Array.of(1, 2, 3, 4);
  const page = pageOf(t, {
    open: async () => ({ size: 4, read: async (at, length) => bytes.slice(at, at + length) }),
  });
  const book = await page.open();
  assert.equal(book.size, 4);
  assert.deepEqual(await book.read(1, 2), Uint8Array.of(2, 3));
});
