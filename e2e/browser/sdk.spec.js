import { expect } from '@playwright/test';
import { build } from 'esbuild';
import { projectFolder } from '../support/manual.js';
import { PRICE } from '../support/sdk.js';
import { test } from './fixtures.js';

test('the SDK, bundled into a page of an integrator’s, registers and pays', async ({ library, page }) => {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'rainforest/client';", resolveDir: projectFolder().cwd },
    bundle: true,
    format: 'esm',
    write: false,
  });
  await page.route('**/shop/', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<title>Shop</title>' }),
  );
  await page.route('**/shop/sdk.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: outputFiles[0].text }),
  );
  await page.goto(`${library.url}/shop/`);

  const [gift] = await library.founder.session.treasury.gift({ amount: 2000 });
  const status = await page.evaluate(async (code) => {
    const { Library, memoryStore, Profile } = await import(new URL('sdk.js', location.href).href);
    const profile = new Profile(new Library(location.origin), memoryStore());
    const { session } = await profile.register({ name: 'Shopper', passphrase: 'a quiet canopy' });
    await session.redeem(code);
    return session.subscribe();
  }, gift);
  expect(status).toMatchObject({ subscribed: true, balance: 2000 - PRICE });
});
