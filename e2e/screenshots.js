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

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await settle(page);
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
