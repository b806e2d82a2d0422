import { openEpub } from '@rainforest/ebook';
import { bookFile, expect, LONG, makeEpub, numberedLines, publicEpubs, SCREENS, test } from './fixtures.js';
import { pageThrough } from './page-through.js';
import { randomBook, unseen } from './random-book.js';

const paragraphs = numberedLines(30).replace(/.+/g, '<p>$&</p>');

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test('paging shows every word, whatever the styles', async ({ page, reader }) => {
      const { bytes, words } = await randomBook([1, 2, 3, 4, 5, 6]);
      await reader.open(bytes);
      expect(unseen(words, (await page.evaluate(pageThrough)).seen)).toEqual([]);
    });

    for (const flow of ['Pages', 'Scrolling']) {
      for (let first = 100; first < (flow === 'Pages' ? 200 : 140); first += 20) {
        test(`${flow} shows every word of the styles of seed ${first} on`, LONG, async ({ page, reader }) => {
          test.slow();
          const { bytes, words } = await randomBook(Array.from({ length: 20 }, (_, index) => first + index));
          await reader.open(bytes);
          await reader.choose(flow);
          const { seen } = await page.evaluate(pageThrough, { scrolls: flow === 'Scrolling' });
          expect(unseen(words, seen)).toEqual([]);
        });
      }
    }

    for (const { name, load } of publicEpubs()) {
      test(`paging shows every word of ${name}`, LONG, async ({ page, reader }) => {
        test.setTimeout(900_000);
        const { chapters } = await openEpub(bookFile(load()));
        await reader.open(load());
        const whole = await page.evaluate(pageThrough);
        expect(whole.missed).toEqual([]);
        expect(whole.chapters).toBe(chapters.filter(({ linear }) => linear).length);
        for (const [part, { linear }] of chapters.entries()) {
          if (linear) continue;
          await page.evaluate((place) => {
            localStorage.record = JSON.stringify({ position: { place, progress: 0 }, marks: [] });
          }, `epub1/${part}/0`);
          await reader.open(load());
          expect((await page.evaluate(pageThrough, { oneChapter: true })).missed).toEqual([]);
        }
        expect(reader.attempts).toEqual([]);
      });
    }
  });
}

test('a very long chapter shows every word in order, both ways, and keeps its numbering', async ({
  page,
  reader,
}) => {
  // White space makes the chapter long in text, and leaves it few pages.
  const items = Array.from(
    { length: 60 },
    (_, index) => `<li id="i${index}">w${index}${' '.repeat(4000)}</li>`,
  );
  const html = `<p><a href="#i59">Last</a> </p><ol>${items.join('')}</ol>`;
  await reader.open(await makeEpub({ chapters: [{ title: 'One', html }] }));
  await expect(reader.frame.getByText('w59')).toBeHidden();
  await page.getByRole('link', { name: 'Last' }).click();
  await expect.poll(reader.textInView).toContain('w59');
  const first = Number(/\d+/.exec(await reader.textInView()));
  await expect(reader.frame.locator(`#i${first}`)).toHaveAttribute('value', String(first + 1));
  let text = await reader.textInView();
  while (await reader.button('Previous page').isEnabled()) {
    await reader.press('Previous page');
    text = `${await reader.textInView()} ${text}`;
  }
  expect(text.split(' ')).toEqual(['Last', ...items.map((_, index) => `w${index}`)]);
  await reader.key('End');
  expect(await reader.textInView()).toContain('w59');
});

for (const [box, html] of [
  ['an inline block', `<div style="display: inline-block">${paragraphs}</div>`],
  ['a listing that scrolls', `<pre style="overflow: auto">${numberedLines(30)}</pre>`],
]) {
  test(`${box} shows whole, and the check misses words once the reader's remedy is undone`, async ({
    page,
    reader,
  }) => {
    await reader.open(await makeEpub({ chapters: [{ title: 'One', html }] }));
    expect((await page.evaluate(pageThrough)).missed).toEqual([]);

    await reader.key('Home');
    await reader.frame.locator('[data-rf-loose]').evaluateAll((boxes) => {
      for (const box of boxes) delete box.dataset.rfLoose;
    });
    expect((await page.evaluate(pageThrough)).missed).toContain('30');
  });
}
