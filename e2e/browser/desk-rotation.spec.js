import { expect } from '@playwright/test';
import { addBook } from '../support/books.js';
import { CUTTABLE, Desk } from './desk.js';
import { LONG, test } from './fixtures.js';

/** Holds an action back. `reached` resolves once it waits, and `release` lets it go on. */
async function holdBack(page, action) {
  const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.context().route('**/graphql', async (route) => {
    if (route.request().postData().includes(`reply: ${action}(`)) {
      reached.resolve(undefined);
      await released.promise;
    }
    await route.fallback();
  });
  return { reached: reached.promise, release: () => released.resolve(undefined) };
}

test(
  'the rotation dialog promises only what is stored, and ends only the month that it named',
  LONG,
  async ({ library, visitor }) => {
    const { session } = library.founder;
    await addBook(session, 'An Arrival');
    const { month } = await session.rotationPlan();
    const staff = await visitor('Founder', CUTTABLE);
    const desk = await Desk.of(staff, library.founder);
    const [start, shelf] = [
      await holdBack(desk.page, 'startRotation'),
      await holdBack(desk.page, 'writeShelf'),
    ];

    await desk.open('Rotation');
    await staff.button(`Start month ${month + 1} early`).click();
    await staff.button('Rotate early').click();
    await start.reached;
    await expect(desk.dialog).toContainText('Keep this tab open');
    await expect(desk.dialog).not.toContainText('resumes');
    start.release();
    await shelf.reached;
    await expect(desk.dialog).toContainText('If this tab closes, the rotation resumes');
    shelf.release();
    await expect(desk.main).toContainText(`Month ${month + 1} is running`);

    await staff.button(`Start month ${month + 2} early`).click();
    await session.rotate({ early: true });
    await desk.confirm('Rotate early');
    await expect(desk.main).toContainText(`Month ${month + 2} is running`);
    expect((await session.rotationPlan()).month).toBe(month + 2);
  },
);
