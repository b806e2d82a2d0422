// Runs `npm run dev` in a clone of what is committed, and edits the clone's sources under it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium, expect } from '@playwright/test';
import config from '../playwright.config.js';
import { enterAs } from '../support/demo.js';
import { CHECKOUT, outputOf } from '../support/manual.js';
import { reservePorts } from '../support/ports.js';
import { scratchPath } from '../support/scratch.js';
import { launch } from '../support/server.js';

const timeout = 180_000;

test('the page, its key worker and the API follow their sources, until Ctrl-C stops everything', async (t) => {
  const clone = scratchPath('clone');
  await outputOf('git', ['clone', CHECKOUT, clone]);
  const edit = (file, from, to) => {
    const source = readFileSync(join(clone, file), 'utf8');
    assert.ok(source.includes(from), `${file} no longer holds ${from}`);
    writeFileSync(join(clone, file), source.replace(from, to));
  };
  const port = await reservePorts();
  const dev = launch([join(clone, 'tools/run.mjs'), 'dev', `--port=${port}`]);
  t.after(() => dev.stop());
  const url = await dev.ready;
  assert.equal(url, `http://127.0.0.1:${port}`);
  assert.equal(await outputOf('git', ['status', '--porcelain'], { cwd: clone }), '');

  const browser = await chromium.launch(config.use.launchOptions);
  t.after(() => browser.close());
  const page = await browser.newPage({ baseURL: url });
  page.setDefaultTimeout(timeout);
  await page.goto('/');
  await enterAs(page, 'reader');
  await expect(page.getByText('You are Toucan.')).toBeVisible({ timeout });

  edit('apps/web/src/demo/demo-bar.tsx', '>Enter as<', '>Come in as<');
  await expect(page.getByRole('link', { name: 'Come in as reader' })).toBeVisible({ timeout });

  const greeted = page.waitForEvent('console', (message) => message.text() === 'An edited worker');
  edit('apps/web/src/app/worker.ts', "postMessage('ready');", "console.log('An edited worker'); $&");
  await greeted;

  edit('apps/api/src/demo/demo.module.ts', 'The ledger has no block', 'Nobody has written block');
  const answer = async () => (await fetch(`${url}/demo/blocks/9999`)).text();
  await expect.poll(answer, { timeout }).toContain('Nobody has written block 9999');

  const [, folder] = /^Data folder: (.*)$/m.exec(dev.output());
  const pids = JSON.parse(readFileSync(join(folder, 'pids.json'), 'utf8'));
  assert.equal(await dev.stop('SIGINT'), 0);
  for (const pid of Object.values(pids)) assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' });
  await assert.rejects(fetch(url));
  assert.equal(existsSync(folder), false);
});
