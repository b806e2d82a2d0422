// The demo, as its tests and the screenshot script walk it.
import { startLibrary } from './server.js';

/** The button that takes each step of the tour, in order. */
export const TOUR = {
  join: 'Join and deposit',
  pay: 'Pay for a month',
  read: 'Open a book',
  hide: 'Find and open two books',
  rotate: 'Start the next month',
  refusal: 'Try the book again',
  renew: 'Renew for a month',
};

export async function startDemo(options) {
  const demo = await startLibrary({ ...options, args: ['--demo'] });
  return { ...demo, folder: /^Data folder: (.*)$/m.exec(demo.output())[1] };
}

export async function enterAs(page, role) {
  await page.getByRole('link', { name: `Enter as ${role}` }).click();
  await page
    .getByRole('link', { name: `Enter as ${role}` })
    .and(page.locator('[aria-current=true]'))
    .waitFor();
  await page.waitForURL(({ pathname }) => !pathname.startsWith('/demo/'));
}

export const onwardButton = (page) => page.getByRole('button', { name: /^(Next:|Finish)/ });

/** Takes the step that is shown, and waits for its result. */
export async function takeStep(page, step) {
  await page.getByRole('button', { name: TOUR[step] }).click();
  await onwardButton(page).waitFor();
}

/** Waits until a screen has its heading or its book, and has shown no sign of work for half a second. */
export async function settle(page) {
  await page.waitForFunction(
    (watch) => {
      const isComing = (image) => !image.complete && image.getBoundingClientRect().top < innerHeight;
      const isWorking =
        !document.querySelector('h1, iframe') ||
        document.querySelector('.lucide-loader-circle, [aria-busy=true]') ||
        document.fonts.status !== 'loaded' ||
        [...document.images].some(isComing);
      watch.calmPolls = isWorking ? 0 : watch.calmPolls + 1;
      return watch.calmPolls > 5;
    },
    { calmPolls: 0 },
    { polling: 100 },
  );
}
