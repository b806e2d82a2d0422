import assert from 'node:assert/strict';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { grant, sha256 } from './support/fake-enclave.js';
import { refusal, serve } from './support/server.js';

const [FIRST, SECOND] = ['1a', '2b'].map((digits) => digits.repeat(16));
const grantFor = (name, options) => grant({ purpose: 'box-grant', holder: sha256(name), ...options });

function member({ request }, authorization) {
  const send = (method, path, body, headers) =>
    request(path, { method, body, headers: { authorization, ...headers } });
  return {
    send,
    read: async (name) => (await send('GET', `/boxes/${name}`)).text(),
    swap: (name, before, body) =>
      send('PUT', `/boxes/${name}`, body, { 'if-match': `"${sha256(before).toString('hex')}"` }),
  };
}

test('of writers that saw the same contents, one replaces them', async (t) => {
  const ada = member(await serve(t), grantFor('ada'));
  assert.equal(await ada.read('marks'), '');
  const answers = await Promise.all(['a', 'b', 'c', 'd'].map((body) => ada.swap('marks', '', body)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [204, 412, 412, 412]);
  const winner = 'abcd'[answers.findIndex(({ ok }) => ok)];
  assert.equal(await ada.read('marks'), winner);
  assert.equal((await ada.swap('marks', winner, 'next')).status, 204);
  assert.equal(await refusal(ada.swap('marks', winner, 'stale')), '412 CONFLICT');
});

test('a grant opens and deletes only its holder’s boxes', async (t) => {
  const api = await serve(t);
  const [ada, ben] = ['ada', 'ben'].map((name) => member(api, grantFor(name)));
  await ada.swap('marks', '', 'hers');
  assert.equal(await ben.read('marks'), '');
  await ben.swap('marks', '', 'his');
  await ben.send('DELETE', '/boxes');
  assert.deepEqual([await ada.read('marks'), await ben.read('marks')], ['hers', '']);
  for (const [authorization, expected] of [
    ['', '403 FORBIDDEN'],
    [grantFor('ada', { purpose: 'upload-grant' }), '403 FORBIDDEN'],
    [grantFor('ada', { seconds: -1 }), '403 EXPIRED'],
  ]) {
    for (const call of ['GET /boxes/marks', 'PUT /boxes/marks', 'DELETE /boxes', `PUT /links/${FIRST}`]) {
      assert.equal(await refusal(member(api, authorization).send(...call.split(' '))), expected, call);
    }
  }
});

test('boxes are limited in name, size and number', async (t) => {
  const ada = member(await serve(t), grantFor('ada'));
  assert.equal(await refusal(ada.swap('a%2Fb', '', 'x')), '400 BAD_INPUT');
  assert.equal(await refusal(ada.swap('marks', '', '')), '400 BAD_INPUT');
  assert.equal(await refusal(ada.send('PUT', '/boxes/marks', 'x')), '400 BAD_INPUT');
  assert.equal(await refusal(ada.swap('marks', '', Buffer.alloc(2 ** 21 + 1))), '413 TOO_LARGE');
  assert.equal((await ada.swap('marks', '', Buffer.alloc(2 ** 21))).status, 204);
  for (let box = 2; box <= 8; box++) assert.equal((await ada.swap(`box-${box}`, '', 'x')).status, 204);
  assert.equal(await refusal(ada.swap('box-9', '', 'x')), '413 TOO_LARGE');
  assert.equal((await ada.swap('box-8', 'x', 'y')).status, 204);
});

test('a link is claimed once, and a newer one ends it', async (t) => {
  const api = await serve(t);
  const ada = member(api, grantFor('ada'));
  const claim = (id) => api.request(`/links/${id}/claim`, { method: 'POST' });
  const isWaiting = async (id) => (await (await ada.send('GET', `/links/${id}`)).json()).waiting;
  assert.equal(await refusal(ada.send('PUT', `/links/${FIRST}`, Buffer.alloc(1025))), '413 TOO_LARGE');
  await ada.send('PUT', `/links/${FIRST}`, 'first');
  await ada.send('PUT', `/links/${SECOND}`, 'second');
  assert.equal(await refusal(claim(FIRST)), '404 NOT_FOUND');
  assert.equal(await isWaiting(SECOND), true);
  const claimed = (await Promise.all([SECOND, SECOND, SECOND].map(claim))).filter(({ ok }) => ok);
  assert.deepEqual(await Promise.all(claimed.map((answer) => answer.text())), ['second']);
  assert.equal(await isWaiting(SECOND), false);
});

test('a link counts as used only if it was claimed, whatever links came after it', async (t) => {
  const api = await serve(t);
  const ada = member(api, grantFor('ada'));
  const ids = Array.from({ length: 12 }, (_, at) => String(at).padStart(32, '0'));
  const stateOf = async (id) => (await ada.send('GET', `/links/${id}`)).json();
  await ada.send('PUT', `/links/${FIRST}`, 'first');
  for (const id of ids) {
    await ada.send('PUT', `/links/${id}`, 'next');
    await api.request(`/links/${id}/claim`, { method: 'POST' });
  }
  await ada.send('PUT', `/links/${SECOND}`, 'last');
  await ada.send('DELETE', `/links/${ids.at(-1)}`);
  assert.deepEqual(await stateOf(FIRST), { waiting: false, used: false });
  assert.deepEqual(await stateOf(ids.at(-1)), { waiting: false, used: true });
  assert.equal(readdirSync(join(api.storeDirectory, 'links')).length, 9);
  await ada.send('DELETE', '/boxes');
  assert.deepEqual(readdirSync(join(api.storeDirectory, 'links')), []);
});

test('a link expires after ten minutes, and is then deleted', async (t) => {
  const api = await serve(t);
  const { storeDirectory } = api;
  await member(api, grantFor('ada')).send('PUT', `/links/${FIRST}`, 'first');
  await member(api, grantFor('ben')).send('PUT', `/links/${SECOND}`, 'second');
  const then = new Date(Date.now() - 601_000);
  for (const folder of ['links', 'latest-links'].map((name) => join(storeDirectory, name))) {
    for (const file of readdirSync(folder)) utimesSync(join(folder, file), then, then);
  }
  assert.equal(await refusal(api.request(`/links/${FIRST}/claim`, { method: 'POST' })), '404 NOT_FOUND');
  await serve(t, undefined, { storeDirectory });
  assert.deepEqual(readdirSync(join(storeDirectory, 'links')), []);
});
