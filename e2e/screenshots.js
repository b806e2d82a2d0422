// Makes the README's pictures from the demo. `npm run screenshots` builds first, and then runs this.
import { mkdir, writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { Library } from '@rainforest/client';
import UPNG from 'upng-js';
import config from './playwright.config.js';
import { enterAs, onwardButton, settle, startDemo, takeStep } from './support/demo.js';

const IMAGES = new URL('../docs/images/', import.meta.url);
const DESKTOP = { width: 1280, height: 860 };
const PHONE = { width: 390, height: 800 };
/** A palette keeps the files small. */
const COLOURS = 256;

/** Runs in the page. A character that no font has is drawn as the same box as one that Unicode leaves unassigned. */
function charactersWithoutFont() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 48, height: 48 }).getContext('2d');
  const draw = (character, family) => {
    canvas.reset();
    canvas.font = `32px ${family}`;
    canvas.fillText(character, 4, 36);
    return canvas.canvas.toDataURL();
  };
  const missing = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!parentElement.checkVisibility()) continue;
    const { fontFamily } = getComputedStyle(parentElement);
    for (const character of new Set(data.match(/[^\s\p{ASCII}\p{Cf}]/gu))) {
      if (draw(character, fontFamily) === draw('\u0378', fontFamily)) missing.add(character);
    }
  }
  return [...missing];
}

async function requireFonts(page, name) {
  const missing = await Promise.all(page.frames().map((frame) => frame.evaluate(charactersWithoutFont)));
  if (missing.flat().length === 0) return;
  throw new Error(
    `${name}.png would show empty boxes, since no installed font has ${missing.flat().join(' ')}. ` +
      'On Debian, install fonts-noto-cjk and fonts-noto-core.',
  );
}

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await settle(page);
  await requireFonts(page, name);
  const image = UPNG.decode(await page.screenshot({ animations: 'disabled' }));
  const small = Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS));
  await writeFile(new URL(`${name}.png`, IMAGES), small);
  console.log(`docs/images/${name}.png, ${Math.round(small.length / 1000)} kB`);
}

async function openBook(page, url, title) {
  const [{ id }] = (await new Library(url).books({ search: title })).books;
  await page.goto(`/read/?id=${id}`);
  await page.locator('iframe').first().contentFrame().getByRole('heading').first().waitFor();
}

async function photograph(browser, { url }) {
  const open = async (options) => {
    const page = await browser.newPage({
      baseURL: url,
      locale: 'en-US',
      serviceWorkers: 'block',
      ...options,
    });
    await page.goto('/');
    return page;
  };

  const page = await open({ viewport: DESKTOP });
  await enterAs(page, 'reader');
  for (const title of ['Small Hours', 'Four Floors', 'The Night Ferry']) {
    await openBook(page, url, title);
    if (title === 'The Night Ferry') await shoot(page, 'reader');
    await page.keyboard.press('ArrowRight');
    await page.locator('iframe').first().contentFrame().getByRole('heading').first().waitFor();
    await page.getByRole('button', { name: 'Close book' }).click();
    await page.waitForURL(({ pathname }) => pathname !== '/read/');
  }
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await page.getByRole('heading', { name: 'Continue reading' }).waitFor();
  await shoot(page, 'home');
  await page.goto('/catalogue/');
  await shoot(page, 'catalogue');

  const phone = await open({ viewport: PHONE, isMobile: true, deviceScaleFactor: 2, colorScheme: 'dark' });
  await enterAs(phone, 'reader');
  await phone.getByRole('heading', { name: 'Continue reading' }).waitFor();
  await shoot(phone, 'phone');

  await enterAs(page, 'librarian');
  await shoot(page, 'dashboard');

  const tour = await open({ viewport: DESKTOP });
  await tour.getByRole('link', { name: 'Take the tour' }).click();
  await takeStep(tour, 'join');
  await onwardButton(tour).click();
  await takeStep(tour, 'pay');
  await shoot(tour, 'tour');
}

await mkdir(IMAGES, { recursive: true });
const demo = await startDemo();
try {
  const browser = await chromium.launch(config.use.launchOptions);
  await photograph(browser, demo).finally(() => browser.close());
} finally {
  await demo.stop();
}
