// The C cores as WebAssembly, in Chromium.
import { join } from 'node:path';
import { build } from 'esbuild';
import { withChromium } from '../support/chromium.ts';
import { mean, type Figure } from '../support/figures.ts';

const PROOFS = 200;
const TOKENS = 20;

declare const timers: typeof import('../browser/crypto.ts');

export async function measure(): Promise<Figure[]> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '../browser/crypto.ts')],
    bundle: true,
    globalName: 'timers',
    write: false,
  });
  return withChromium(async (browser) => {
    const page = await browser.newPage();
    for (const { text } of outputFiles) await page.addScriptTag({ content: text });
    console.error(`Making ${PROOFS} proofs`);
    const proofs = await page.evaluate((count) => timers.timePayProofs(count), PROOFS);
    console.error(`Making ${TOKENS} tokens`);
    const tokens = await page.evaluate((count) => timers.timeTokens(count), TOKENS);
    return [mean('proveMs', 'a PAY proof', proofs), mean('tokenMs', 'a TDUE token and its seed', tokens)];
  });
}
