import assert from 'node:assert/strict';
import { statSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { startGateway } from '../support/gateway.js';
import { CHECKOUT, outputOf, projectFolder } from '../support/manual.js';
import { startProxy } from '../support/proxy.js';
import { emptyProfile, found, join, PASSPHRASE, PRICE } from '../support/sdk.js';
import { findSecrets } from '../support/search.js';
import { startLibrary } from '../support/server.js';

let library, proxy, reader, desk, home;

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  const founder = await found(library.url, library.setupCode);
  reader = await join(library.url, { name: 'Zoë Fernández' });
  [desk, home] = await Promise.all([founder, reader].map(({ phrase }) => startGateway(proxy.url, phrase)));
});
after(async () => {
  const statuses = await Promise.all([desk.stop(), home.stop()]);
  proxy.stop();
  await library.stop();
  assert.deepEqual(statuses, [0, 0]);
});

async function result(gateway, query, variables) {
  const { data, errors } = await gateway.ask(query, variables);
  assert.equal(errors, undefined);
  return Object.values(data)[0];
}

async function assertRefused(pending, code, cause) {
  const [{ message, extensions }] = (await pending).errors;
  assert.equal(extensions.code, code, message);
  assert.match(message, cause);
}

const ADD = 'mutation ($content: Base64!) { add(name: "a.epub", content: $content) { id title duplicate } }';

test('two gateways run the whole flow, and the library sees none of their plain text', async () => {
  const book = Buffer.from(await makeEpub({ title: 'The Ninth Fork' }));
  const { id, title } = await result(desk, ADD, { content: book.toString('base64') });
  assert.equal(title, 'The Ninth Fork');
  const get = (range = '') => `{ get(id: "${id}" ${range}) { size content } }`;
  await assertRefused(home.ask(get()), 'NOT_SUBSCRIBED', /no subscription/);
  await assertRefused(home.ask('mutation { subscribe { balance } }'), 'INSUFFICIENT_FUNDS', /9\.99/);

  const deposit = `mutation { deposit(account: "${reader.account}", amount: 2000, reference: "order-4711") { repeated } }`;
  const deposits = await Promise.all([result(desk, deposit), result(desk, deposit)]);
  assert.deepEqual(deposits.map(({ repeated }) => repeated).sort(), [false, true]);
  for (let attempt = 0; attempt < 2; attempt++) {
    const status = await result(
      home,
      'mutation { subscribe(ifPaidThrough: 0, maxPrice: null) { balance roles } }',
    );
    assert.deepEqual(status, { balance: 2000 - PRICE, roles: ['READER'] });
  }
  const before = proxy.requests.length;
  for (const [range, bytes] of [
    ['', book],
    ['offset: 3, length: 40', book.subarray(3, 43)],
    [`offset: ${book.length + 1}`, Buffer.alloc(0)],
  ]) {
    assert.deepEqual(await result(home, get(range)), {
      size: book.length,
      content: bytes.toString('base64'),
    });
  }
  assert.equal(proxy.requests.slice(before).filter(({ path }) => path === '/ticket').length, 1);

  const [code] = await result(desk, 'mutation { gift(amount: 500) }');
  assert.equal((await reader.session.redeem(code)).balance, 2500 - PRICE);
  await assertRefused(desk.ask('mutation { rotate { month } }'), 'BAD_INPUT', /not due/);
  assert.deepEqual(await result(desk, 'mutation { rotate(early: true) { month rotated } }'), {
    month: 2,
    rotated: true,
  });
  await assertRefused(home.ask(get()), 'NOT_SUBSCRIBED', /has ended/);

  // What is public does show, once a guest asks for it.
  await new Library(proxy.url).book(id);
  const secrets = { code, reference: 'order-4711', book: book.subarray(60, 120), title };
  const traffic = new Map([['traffic', Buffer.concat(proxy.traffic)]]);
  assert.deepEqual(findSecrets(secrets, traffic), ['title in traffic']);
});

test('members are searched and paged, for staff only', async () => {
  const page = (args) =>
    result(desk, `{ members(${args}) { totalCount nodes { name } pageInfo { hasNextPage endCursor } } }`);
  assert.deepEqual((await page('search: "zoe FERN"')).nodes, [{ name: 'Zoë Fernández' }]);
  assert.equal((await page(`search: "${reader.account.replace('-', '')}"`)).totalCount, 1);
  const first = await page('first: 1');
  const second = await page(`first: 1, after: "${first.pageInfo.endCursor}"`);
  assert.deepEqual([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage], [true, false]);
  assert.notDeepEqual(first.nodes, second.nodes);
  await assertRefused(home.ask('{ members { totalCount } }'), 'FORBIDDEN', /librarian or a treasurer/);
});

test('a shop sells months, takes a sale back, and refunds', async () => {
  const { account, session } = await join(library.url, { name: 'Customer' });
  const owedBefore = (await result(desk, '{ totals { owed } }')).owed;
  const sell = (reference) =>
    result(
      desk,
      `mutation { deposit(account: "${account}", amount: 2500, reference: "${reference}", buyMonths: true) { deposit months price repeated } }`,
    );
  const standing = async () => {
    const { balance, paidThrough, month } = await session.status();
    return { balance, months: Math.max(0, paidThrough - month + 1) };
  };
  const sale = await sell('sale-1');
  assert.deepEqual([sale.months, sale.price], [2, 2 * PRICE]);
  assert.deepEqual(await sell('sale-1'), { ...sale, repeated: true });
  assert.deepEqual(await standing(), { balance: 502, months: 2 });

  for (let attempt = 0; attempt < 2; attempt++)
    await result(desk, `mutation { voidDeposit(id: "${sale.deposit}") }`);
  assert.deepEqual(await standing(), { balance: 0, months: 0 });
  await sell('sale-2');
  const { nodes, pageInfo } = await result(
    desk,
    '{ deposits { nodes { reference amount months state } pageInfo { hasNextPage } } }',
  );
  assert.deepEqual(nodes.slice(0, 2), [
    { reference: 'sale-2', amount: 2500, months: 2, state: 'UNSPENT' },
    { reference: 'sale-1', amount: 2500, months: 2, state: 'VOID' },
  ]);
  assert.equal(pageInfo.hasNextPage, false);

  const grant = `mutation { grantMonths(account: "${account}", months: 3, idempotencyKey: "prize") { repeated } }`;
  assert.deepEqual(
    [await result(desk, grant), await result(desk, grant)],
    [{ repeated: false }, { repeated: true }],
  );
  const offer = `mutation { offerRefund(account: "${account}", amount: 500) { member { refund { amount } } } }`;
  assert.deepEqual(await result(desk, offer), { member: { refund: { amount: 500 } } });
  assert.deepEqual(
    await result(desk, `mutation { withdrawRefund(account: "${account}") { refund { amount } } }`),
    { refund: null },
  );
  await result(desk, offer);
  await session.acceptRefund(500);
  assert.deepEqual(await result(desk, '{ refunds { account amount } }'), [{ account, amount: 500 }]);
  assert.deepEqual(await standing(), { balance: 2, months: 5 });
  assert.equal((await result(desk, '{ totals { owed } }')).owed, owedBefore + 2);
  await assertRefused(home.ask('{ deposits { nodes { id } } }'), 'FORBIDDEN', /treasurer/);
});

test('a shop invites someone with months, and withdraws another invitation', async () => {
  const invite = (key) =>
    result(
      desk,
      `mutation { invite(name: "New", memberNumber: "${key}", months: 3, idempotencyKey: "${key}") { id code link repeated } }`,
    );
  const [kept, dropped] = [await invite('M-1'), await invite('M-2')];
  assert.deepEqual(await invite('M-1'), { ...kept, repeated: true });
  assert.equal(kept.link, `${proxy.url}/join/#invitation=${kept.code}`);
  await result(desk, `mutation { withdrawInvitation(id: "${dropped.id}") }`);
  const { account, session } = await emptyProfile(library.url).register({
    name: 'New',
    passphrase: PASSPHRASE,
    invitation: kept.code,
  });
  const { paidThrough, month } = await session.status();
  assert.equal(paidThrough, month + 2);
  assert.deepEqual(await result(desk, '{ invitations { state account } }'), [
    { state: 'WITHDRAWN', account: null },
    { state: 'USED', account },
  ]);
  assert.deepEqual((await result(desk, '{ members(search: "m-1") { nodes { memberNumber } } }')).nodes, [
    { memberNumber: 'M-1' },
  ]);
});

test('bad input, and a caller without the token, are refused with the cause', async () => {
  assert.equal(statSync(desk.tokenFile).mode & 0o077, 0);
  const stranger = await desk.post('{"query": "{ status { account } }"}', 'guessed');
  assert.equal(stranger.status, 401);
  await assertRefused(stranger.json(), 'FORBIDDEN', /token/);
  await assertRefused((await desk.post('{')).json(), 'BAD_INPUT', /JSON/);
  await assertRefused(desk.ask('{ nothing }'), 'BAD_INPUT', /nothing/);
  await assertRefused(desk.ask('{ status '.repeat(50_000)), 'BAD_INPUT', /tokens/);
  await assertRefused(desk.ask('{ members(first: -1) { totalCount } }'), 'BAD_INPUT', /`first`/);
  await assertRefused(desk.ask('{ member(account: "1234-5670") { name } }'), 'BAD_INPUT', /mistyped/);
  await assertRefused(desk.ask(ADD, { content: '!' }), 'BAD_INPUT', /`content`/);
  await assertRefused(desk.ask(ADD, { content: btoa('no book') }), 'BAD_INPUT', /EPUB/);
  await desk.owner.refused(['gateway', '--port', new URL(desk.url).port], 'UNAVAILABLE', /in use/);
});

test('examples/rotate-if-due.sh is silent before the due date, and loud when it fails', async () => {
  const project = projectFolder();
  const rotate = (passphrase) => {
    writeFileSync(joinPath(project.cwd, 'passphrase'), `${passphrase}\n`);
    return outputOf(
      joinPath(CHECKOUT, 'examples/rotate-if-due.sh'),
      [library.url, desk.owner.profile, 'passphrase'],
      project,
    );
  };
  const { month } = await reader.session.status();
  assert.equal(await rotate(PASSPHRASE), '');
  assert.equal((await reader.session.status()).month, month);
  await assert.rejects(rotate('another'), /WRONG_PASSPHRASE/);
});

test('a gateway keeps an idle connection for as long as the API does', async () => {
  const answers = [await home.post('{"query":"{ __typename }"}'), await fetch(library.url)];
  for (const { headers } of answers) assert.equal(headers.get('keep-alive'), 'timeout=75');
});
