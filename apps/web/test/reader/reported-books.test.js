// The books that readers of other programs have reported. Each is tried as its list says.
import { inspectBook } from '@rainforest/ebook';
import { bookFile, expect, LONG, PHONE, publicBooks, test, withoutPublicBooks } from './fixtures.js';
import { pageThrough } from './page-through.js';

const PHRASE = 'The ferry left at dawn.';
const books = new Map(publicBooks('reported-books/expected.json').map(({ name, load }) => [name, load]));
const load = (name) => books.get(`${name}.epub`)();
const popUp = (page) => page.getByRole('dialog').frameLocator('iframe');
const heightOf = async (text) => (await text.boundingBox()).height;

/** Between the lightest and the darkest point of a picture, as WCAG counts it. */
async function contrastIn(base64) {
  const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const lights = [];
  for (let at = 0; at < data.length; at += 4)
    lights.push(0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]));
  lights.sort((a, b) => a - b);
  return (lights.at(-1) + 0.05) / (lights[0] + 0.05);
}

test.describe('a reported book', LONG, () => {
  test.skip(Boolean(withoutPublicBooks), withoutPublicBooks);

  for (const name of ['inline-block-chapter', 'long-code-block']) {
    test(`${name} shows its phrase in its first chapter`, async ({ page, reader }) => {
      await reader.open(load(name));
      const { seen } = await page.evaluate(pageThrough, { oneChapter: true });
      expect(seen.join(' ')).toContain('The ferry left at dawn');
    });
  }

  test('hidden-footnote shows its note', async ({ page, reader }) => {
    await reader.open(load('hidden-footnote'));
    await page.getByRole('link', { name: '1', exact: true }).click();
    await expect(popUp(page).getByText(PHRASE)).toBeInViewport();
  });

  for (const name of ['dark-important-colour', 'dark-light-background']) {
    test(`${name} is legible on dark paper`, async ({ page, reader }) => {
      await page.emulateMedia({ colorScheme: 'dark' });
      await reader.open(load(name));
      const clip = await reader.frame.getByText(PHRASE).boundingBox();
      const picture = await page.screenshot({ clip });
      expect(await page.evaluate(contrastIn, picture.toString('base64'))).toBeGreaterThanOrEqual(4.5);
    });
  }

  test('font-tag-size follows the text size', async ({ reader }) => {
    await reader.open(load('font-tag-size'));
    const before = await heightOf(reader.frame.getByText(PHRASE));
    await reader.key('+');
    await expect.poll(() => heightOf(reader.frame.getByText(PHRASE))).toBeGreaterThan(before);
  });

  test('names-in-gbk shows its chapter, or is added with a warning', async ({ page, reader }) => {
    const { warnings } = await inspectBook(bookFile(load('names-in-gbk')));
    await reader.open(load('names-in-gbk'));
    const { seen } = await page.evaluate(pageThrough);
    expect([seen.join(' '), ...warnings].join()).toMatch(
      /The ferry left at dawn|chapter.*(?:lacks|missing|found)|lacks.*chapter/,
    );
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('wide-table opens at a readable size', async ({ page, reader }) => {
      await reader.open(load('wide-table'));
      await reader.button('Enlarge the table').tap();
      const phrase = popUp(page).getByText(PHRASE);
      await expect(phrase).toBeVisible();
      const drawn = await phrase.evaluate((cell) => {
        const frame = cell.ownerDocument.defaultView.frameElement;
        const scale = frame.getBoundingClientRect().width / frame.clientWidth;
        return parseFloat(getComputedStyle(cell).fontSize) * cell.currentCSSZoom * scale;
      });
      expect(drawn).toBeGreaterThanOrEqual(10);
    });
  });
});
