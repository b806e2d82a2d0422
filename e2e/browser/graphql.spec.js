import { expect } from '@playwright/test';
import { makeEpub } from '@rainforest/ebook/testing';
import { createClient } from 'graphql-ws';
import { bookFile } from '../support/books.js';
import { test } from './fixtures.js';

test('the explorer runs a query and shows the schema, with no request to another host', async ({
  library,
  visitor,
}) => {
  await library.founder.session.books.add([bookFile('book.epub', await makeEpub({ title: 'Explored' }))]);
  const { page } = await visitor('integrator');
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/graphql');
  await page.getByRole('button', { name: /Execute query/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText('Explored');
  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
  await expect(page.getByRole('link', { name: 'Subscription', exact: true }).first()).toBeVisible();
  expect([...origins].filter((origin) => origin !== 'null')).toEqual([library.url]);
});

test('a subscriber hears of a rotation on the ledger', async ({ library }) => {
  const client = createClient({ url: `${library.url.replace('http', 'ws')}/graphql` });
  const events = [];
  client.subscribe(
    { query: 'subscription { keysRotated { generation month } }' },
    {
      next: ({ data }) => events.push(data.keysRotated),
      error: (error) => events.push(error),
      complete() {},
    },
  );
  const { session } = library.founder;
  // The protocol does not acknowledge a subscription, so the first rotation may come too soon for it.
  await expect(async () => {
    await session.rotate({ sameMonth: true });
    const { generation, month } = await session.rotationPlan();
    await expect.poll(() => events.at(-1), { timeout: 5000 }).toEqual({ generation, month });
  }).toPass({ timeout: 60_000 });
  await client.dispose();
});
