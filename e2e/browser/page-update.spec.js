import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';

const WORKER = readFileSync(
  new URL('../../apps/web/src/my-books/offline/service-worker.js', import.meta.url),
  'utf8',
);

/** A tiny site with the real service worker. */
function release(version) {
  const files = { '/': `<h1>Version ${version}</h1>`, [`/worker/${version}.js`]: `script ${version}` };
  const hashes = Object.entries(files).map(([path, text]) => [
    path,
    `sha256-${createHash('sha256').update(text).digest('base64')}`,
  ]);
  return { ...files, '/sw.js': `const FILES = ${JSON.stringify(hashes)}, VERSION = ${version};\n${WORKER}` };
}

test('a new version of the page takes over only when it is whole, and spares open tabs', async ({ page }) => {
  let site = release(1);
  const server = createServer(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response
      .writeHead(url in site ? 200 : 404, { 'content-type': type, 'cache-control': 'no-store' })
      .end(site[url]);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const install = (files) => {
    site = files;
    return page.evaluate(async () => {
      const registration = await ((await navigator.serviceWorker.getRegistration())?.update() ??
        navigator.serviceWorker.register('/sw.js'));
      const worker = registration.installing;
      while (!['activated', 'redundant'].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
      }
      return worker.state;
    });
  };
  const fetched = (...paths) =>
    page.evaluate((all) => Promise.all(all.map(async (path) => (await fetch(path)).text())), paths);

  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  expect(await install(release(1))).toBe('activated');
  expect(await install({ ...release(2), '/': 'from some other version' })).toBe('redundant');
  expect(await fetched('/')).toEqual(['<h1>Version 1</h1>']);
  expect(await install(release(3))).toBe('activated');
  expect(await fetched('/?id=1', '/worker/1.js')).toEqual(['<h1>Version 3</h1>', 'script 1']);
  expect(await install(release(4))).toBe('activated');
  expect(await page.evaluate(() => caches.keys())).toEqual(['rainforest-page-3', 'rainforest-page-4']);
  server.close().closeAllConnections();
});
