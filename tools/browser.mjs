import { env, output, run } from './shell.mjs';
import { installOnDebian } from './toolchain.mjs';

const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'chromium-browser',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** Sets CHROMIUM to a browser's path, or leaves it unset when Playwright uses its own download. */
export async function ensureBrowser() {
  env.CHROMIUM ||= findBrowser();
  if (env.CHROMIUM) return;

  if (await installOnDebian('chromium-headless-shell')) {
    env.CHROMIUM = findBrowser();
  } else {
    await run('pnpm', [
      '--filter',
      '@rainforest/e2e',
      'exec',
      'playwright',
      'install',
      '--only-shell',
      'chromium',
    ]);
  }
}

function findBrowser() {
  return BROWSERS.map((name) => output('sh', '-c', 'command -v "$0"', name).trim()).find(Boolean);
}
