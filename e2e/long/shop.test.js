import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join as joinPath } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { startGateway } from '../support/gateway.js';
import { CHECKOUT, outputOf, projectFolder } from '../support/manual.js';
import { found, join } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

test('examples/shop.py makes one deposit of an order, through lost answers, repeated notices and mistakes', async (t) => {
  const library = await startLibrary();
  t.after(() => library.stop());
  const founder = await found(library.url, library.setupCode);
  const [shop, reader] = [await join(library.url, { name: 'Shop' }), await join(library.url, {})];
  await founder.session.members.setRoles(shop.account, { librarian: false, treasurer: true });
  const gateway = await startGateway(library.url, shop.phrase);
  t.after(() => gateway.stop());
  const losingAnswers = createServer(async (request, response) => {
    await gateway.post(await text(request));
    response.destroy();
  });
  await once(losingAnswers.listen(0, '127.0.0.1'), 'listening');
  t.after(() => losingAnswers.close());

  const { cwd } = projectFolder();
  const run = (GATEWAY_URL, ...args) =>
    outputOf('python3', [joinPath(CHECKOUT, 'examples/shop.py'), ...args], {
      cwd,
      env: { GATEWAY_URL, GATEWAY_TOKEN_FILE: gateway.tokenFile },
    });
  const balance = async () => (await reader.session.status()).balance;
  const notice = (order) => ['paid', order, reader.account, '2000'];

  await assert.rejects(
    run(`http://127.0.0.1:${losingAnswers.address().port}`, ...notice('A1')),
    /Order A1 waits/,
  );
  assert.equal(await balance(), 2000);
  assert.match(await run(gateway.url, 'settle'), /^Order A1 is deposit/);
  assert.equal(await run(gateway.url, ...notice('A1')), '');
  await Promise.all([run(gateway.url, ...notice('A2')), run(gateway.url, ...notice('A2'))]);
  assert.equal(await balance(), 4000);

  for (const [order, account, cents, cause] of [
    ['B1', '1234-5670', '2000', /mistyped/],
    ['B2', reader.account, '0', /deposit/],
    ['B3', reader.account, '99999999999', /Int/],
    ['A1', reader.account, '3000', /another amount/],
  ]) {
    await assert.rejects(run(gateway.url, 'paid', order, account, cents), ({ message }) => {
      assert.match(message, new RegExp(`Order ${order} is set aside: .*${cause.source}`));
      return true;
    });
  }
  assert.match(await run(gateway.url, ...notice('A3')), /^Order A3 is deposit \w+\.\n$/);
  assert.equal(await run(gateway.url, 'settle'), '');
  assert.match(await run(gateway.url, ...notice('B1')), /^Order B1 is deposit/);
  assert.equal(await balance(), 8000);
});
