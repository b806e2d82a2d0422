import { expect, makeBookPdf, PHONE, RED_JPX, test } from './fixtures.js';

const leaves = (count, more = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({ lines: [`Leaf ${index + 1}.`], ...more(index + 1) }));

const footer = (page) => page.getByRole('contentinfo');
const leaf = (page, number) => page.getByRole('group', { name: `Page ${number}`, exact: true });

/** The colours on a page's canvas, as `r,g,b`. */
function coloursOf(page, number) {
  return leaf(page, number)
    .locator('canvas')
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return [...new Set(new Uint32Array(data.buffer))].map((pixel) =>
        [0, 8, 16].map((shift) => (pixel >> shift) & 255).join(),
      );
    });
}

test('a large PDF shows its first page, and a far one, with most of the file unread', async ({
  page,
  reader,
}) => {
  const bytes = makeBookPdf(leaves(200, () => ({ padding: 250_000 })));
  await reader.open(bytes);
  expect(await reader.textInView()).toBe('Leaf 1.');
  expect(await coloursOf(page, 1)).toContain('0,0,0');
  expect(bytes.length).toBeGreaterThan(50e6);
  expect(reader.state.bytesRead).toBeLessThan(3e6);

  await reader.button('Contents').click();
  await page.getByLabel('Go to page').fill('201');
  await reader.button('Go').click();
  await expect(page.getByText('Type a number from 1 to 200.')).toBeVisible();
  await page.getByLabel('Go to page').fill('150');
  await page.keyboard.press('Enter');
  await expect.poll(reader.textInView).toBe('Leaf 150.');
  expect(reader.state.bytesRead).toBeLessThan(5e6);
  await expect(leaf(page, 1)).toHaveCount(0);
});

test('fonts, character maps and decoders come from the app, under its policy', async ({ page, reader }) => {
  await reader.open(makeBookPdf([{ lines: ['Latin'], japanese: '山路を登りながら', jpx: RED_JPX }]));
  expect(await reader.textInView()).toBe('Latin 山路を登りながら');
  expect(await coloursOf(page, 1)).toContain('255,0,0');
  for (const part of [
    'standard_fonts/LiberationSans-Regular.ttf',
    'cmaps/UniJIS-UCS2-H.bcmap',
    'wasm/openjpeg.wasm',
  ])
    expect(reader.state.served).toContain(`/pdfjs/${part}`);
  expect([...reader.attempts, ...reader.state.strays]).toEqual([]);
});

test('pages of any size scroll or turn, zoom, and keep the place', async ({ page, reader }) => {
  await reader.open(
    makeBookPdf(
      leaves(8, (number) => (number === 2 ? { size: [800, 300] } : { rotate: number === 3 ? 90 : 0 })),
    ),
  );
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, 1270);
  await expect(footer(page)).toContainText('Page 2 of 8');
  await expect.poll(async () => (await leaf(page, 3).boundingBox()).y).toBeLessThan(500);
  const [second, third] = [await leaf(page, 2).boundingBox(), await leaf(page, 3).boundingBox()];
  expect(third.y - second.y - second.height).toBeCloseTo(8, -1);
  await page.reload();
  await expect(footer(page)).toContainText('Page 2 of 8');

  await reader.choose('Pages');
  expect(await reader.textInView()).toBe('Leaf 2.');
  await reader.key('ArrowRight');
  expect(await reader.textInView()).toBe('Leaf 3.');
  await reader.key('Space');
  const fitted = await leaf(page, 4).boundingBox();
  await expect(leaf(page, 4)).toBeInViewport({ ratio: 1 });
  await reader.key('+', '+', '+');
  await expect.poll(async () => (await leaf(page, 4).boundingBox())?.width).toBeCloseTo(2 * fitted.width, -1);
  await reader.key('Space');
  await expect(footer(page)).toContainText('Page 4 of 8');
  await reader.key('End', 'Space', 'Space');
  await expect(reader.button('Next page')).toBeDisabled();
});

test('the contents and links lead to their pages, and a script does not run', async ({
  page,
  reader,
  server,
}) => {
  const address = `${server.origin}/outside`;
  const extras = {
    1: { link: 6 },
    3: { title: 'Middle', link: address },
    6: { title: 'Late', link: 'javascript:0' },
  };
  const script = `app.launchURL('${address}'); app.alert('ran')`;
  page.on('dialog', () => reader.attempts.push('an alert'));
  await reader.open(
    makeBookPdf(
      leaves(6, (number) => extras[number]),
      { script },
    ),
  );
  await page.getByRole('link', { name: 'Leaf 1.' }).click();
  await expect(footer(page)).toContainText('Page 6 of 6');
  await expect(page.getByRole('link', { name: 'Leaf 6.' })).toHaveCount(0);

  await reader.button('Contents').click();
  await expect(reader.button('Late 6')).toHaveAttribute('aria-current', 'location');
  await reader.press('Middle 3');
  await page.getByRole('link', { name: 'Leaf 3.' }).click();
  await expect(page.getByRole('dialog')).toContainText(address);
  expect([...reader.attempts, ...reader.state.strays]).toEqual([]);
});

test('a range that fails gives its reason, and trying again reads on', async ({ page, reader }) => {
  const failure = { code: 'UNAVAILABLE', message: 'No answer.' };
  reader.state.failure = failure;
  await reader.open(makeBookPdf(leaves(9, () => ({ padding: 200_000 }))));
  for (const text of ['Leaf 1.', 'Leaf 9.']) {
    await expect(page.getByRole('heading', { name: 'The library cannot be reached' })).toBeVisible();
    reader.state.failure = undefined;
    await reader.press('Try again');
    expect(await reader.textInView()).toBe(text);
    reader.state.failure = failure;
    await reader.key('End');
  }
});

test('a damaged page is named and can be passed, and a file that is no PDF is called damaged', async ({
  page,
  reader,
}) => {
  const whole = makeBookPdf(leaves(21)).toString('latin1');
  // The second page's number stands for a string in place of a page.
  const broken = whole.replace(/(?<=\n11 0 obj\n)[^]*?(?=\nendobj)/, (object) =>
    '(gone)'.padEnd(object.length),
  );
  await reader.open(Buffer.from(broken, 'latin1'));
  await reader.choose('Pages');
  await reader.key('ArrowRight');
  expect(await reader.textInView()).toBe('Page 2 is damaged and cannot be shown.');
  await reader.key('End');
  expect(await reader.textInView()).toBe('Leaf 21.');

  await reader.open(Buffer.from('%PDF-1.7 and no more'));
  await expect(page.getByRole('heading', { name: 'This book is damaged' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger scrolls a PDF, and a tap turns its page', async ({ page, reader }) => {
    await reader.open(makeBookPdf(leaves(9)));
    await reader.drag([700, 600, 400, 100].map((y) => ({ x: 195, y })));
    await expect.poll(reader.record).not.toBeNull();
    await reader.choose('Pages');
    await reader.key('Home');
    await page.touchscreen.tap(340, 400);
    await expect.poll(reader.textInView).toBe('Leaf 2.');
  });
});
