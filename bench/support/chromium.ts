import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { build } from 'esbuild';

export async function withChromium<Result>(use: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    console.log(`Chromium ${browser.version()}`);
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** Bundles a file of bench/browser, and lends `use` a page in which its exports are the global `timers`. */
export async function withTimers<Result>(
  file: string,
  use: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '../browser', file)],
    bundle: true,
    format: 'esm',
    // liboqs names these for Node, in branches that a browser never takes.
    external: ['node:*', 'module'],
    write: false,
  });
  return withChromium(async (browser) => {
    const page = await browser.newPage();
    await page.evaluate(
      async (code) => {
        const url = URL.createObjectURL(new Blob(code, { type: 'text/javascript' }));
        Object.assign(globalThis, { timers: (await import(url)) as unknown });
      },
      outputFiles.map(({ text }) => text),
    );
    return use(page, browser);
  });
}
