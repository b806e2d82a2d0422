import { randomBytes } from 'node:crypto';
import { expect, makeEpub, numberedLines, PHONE, test } from './fixtures.js';

const novel = await makeEpub({
  chapters: [
    { title: 'Upstream', text: numberedLines(40) },
    { title: 'The Falls', html: '<p>See <a href="chapter-3.xhtml#note">the note</a>.</p>' },
    {
      title: 'Notes',
      html: `${numberedLines(40).replace(/.+/g, '<p>$&</p>')}<p><a name="note"/>A noted thing.</p>`,
    },
  ],
});

const lineNumbers = (text) => [...text.matchAll(/(\d+)\./g)].map(([, number]) => Number(number));

test('buttons and keys turn pages, within and across chapters', async ({ page, reader }) => {
  await reader.open(novel);
  await expect(reader.button('Previous page')).toBeDisabled();
  const first = await reader.textInView();
  await reader.press('Next page');
  const second = await reader.textInView();
  expect(second).not.toContain('Upstream');

  await page.keyboard.press('ArrowLeft');
  await expect.poll(reader.textInView).toBe(first);
  await reader.frame.getByText('Line 1.').click({ force: true });
  await page.keyboard.press('Space');
  await expect.poll(reader.textInView).toBe(second);

  await reader.button('Contents').click();
  await reader.press('The Falls');
  await reader.press('Previous page');
  await expect(page.getByRole('contentinfo')).toContainText('Upstream');
  await reader.press('Next page');
  expect(await reader.textInView()).toBe('See the note.');
  await reader.button('Close book').click();
  await expect(page.getByText('Closed')).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(0);
});

for (const [layout, head, forward] of [
  ['left to right', '', 'ArrowRight'],
  ['right to left', '<style>body { direction: rtl }</style>', 'ArrowLeft'],
  ['vertical', '<style>html { -epub-writing-mode: vertical-rl }</style>', 'ArrowLeft'],
]) {
  test(`${layout}: each line shows once, in order, and the place survives a reload`, async ({
    page,
    reader,
  }) => {
    await reader.open(await makeEpub({ chapters: [{ title: 'One', head, text: numberedLines(50) }] }));
    const pages = [await reader.textInView()];
    while (await reader.button('Next page').isEnabled()) {
      await page.keyboard.press(forward);
      await expect.poll(reader.textInView).not.toBe(pages.at(-1));
      pages.push(await reader.textInView());
    }
    expect(pages.length).toBeGreaterThan(2);
    expect(pages).not.toContain('');
    expect(lineNumbers(pages.join(' '))).toEqual(lineNumbers(numberedLines(50)));
    await expect(page.getByRole('slider')).toHaveValue('100');

    await reader.press('Previous page');
    await page.reload();
    await expect.poll(reader.textInView).toBe(pages.at(-2));
  });
}

for (const [layout, head] of [
  ['horizontal', '<style>h1 { height: 100vh }</style>'],
  ['vertical', '<style>html { writing-mode: vertical-rl }</style>'],
]) {
  test(`${layout} text scrolls to its end, keeps its place, and runs on into the next chapter`, async ({
    page,
    reader,
  }) => {
    await reader.open(
      await makeEpub({ chapters: [{ title: 'One', head, text: numberedLines(30) }, { title: 'Two' }] }),
    );
    await reader.choose('Scrolling');
    const seen = new Set(lineNumbers(await reader.textInView()));
    await page.mouse.move(640, 400);
    await page.mouse.wheel(0, 700);
    await expect.poll(reader.record).not.toBeNull();
    await reader.key('PageUp', 'PageUp', 'PageDown', 'PageDown');
    const [top] = lineNumbers(await reader.textInView());
    expect(top).toBeGreaterThan(1);
    await page.reload();
    await expect.poll(async () => lineNumbers(await reader.textInView()).slice(0, 2)).toContain(top);

    await reader.key('Home');
    while (await reader.button('Next page').isEnabled()) {
      await reader.key('PageDown');
      for (const number of lineNumbers(await reader.textInView())) seen.add(number);
    }
    expect(seen).toEqual(new Set(lineNumbers(numberedLines(30))));
    expect(await reader.textInView()).toBe('Two');
    await reader.press('Previous page');
    expect(await reader.textInView()).toContain('Line 30.');
  });
}

test('a link inside the book leads to its anchor, and back', async ({ page, reader }) => {
  await reader.open(novel);
  await reader.button('Contents').click();
  await reader.press('The Falls');
  await page.getByRole('link', { name: 'the note' }).press('Enter');
  await expect.poll(reader.textInView).toContain('A noted thing.');
  await reader.press('Back to where you were');
  expect(await reader.textInView()).toBe('See the note.');
});

test('text size and paper change, the place stays, and both are remembered', async ({ page, reader }) => {
  const head = '<style>p { font-size: 12pt; color: black }</style>';
  await reader.open(await makeEpub({ chapters: [{ title: 'One', head, text: numberedLines(60) }] }));
  await reader.press('Next page');
  const before = await reader.textInView();
  const paragraph = reader.frame.locator('p').first();

  await reader.button('Appearance').click();
  await reader.button('Larger text').click();
  await expect(paragraph).toHaveCSS('font-size', '20px');
  await reader.button('Smaller text').click();
  await expect.poll(reader.textInView).toBe(before);
  await reader.button('Smaller text').click();
  await page.getByText('Sepia').click();
  await expect(reader.frame.locator('html')).toHaveCSS('background-color', 'rgb(243, 231, 205)');

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await expect(paragraph).toHaveCSS('font-size', '17px');
  await expect(paragraph).toHaveCSS('color', 'rgb(216, 213, 199)');
});

test('fixed pages lie side by side in a wide window and alone in a narrow one', async ({ page, reader }) => {
  const head = '<meta name="viewport" content="width=1200, height=1800"/>';
  const chapters = ['Cover', 'First', 'Second'].map((title) => ({ title, head }));
  const metadata = '<meta property="rendition:layout">pre-paginated</meta>';
  await reader.open(await makeEpub({ chapters, metadata, direction: 'rtl' }));
  expect(await reader.textInView()).toBe('Cover');
  await reader.press('Next page');
  const [first, second] = await Promise.all(
    (await page.locator('iframe').all()).map((frame) => frame.boundingBox()),
  );
  expect(second.x + second.width).toBeCloseTo(first.x, 0);
  expect(first.height / first.width).toBeCloseTo(1.5);
  expect(first.height).toBeLessThan(800);

  await page.setViewportSize(PHONE.viewport);
  await expect.poll(reader.textInView).toBe('First');
  const fitted = await page.locator('iframe').boundingBox();
  await reader.key('+', '+', '+');
  await expect
    .poll(async () => (await page.locator('iframe').boundingBox()).width)
    .toBeCloseTo(2 * fitted.width, 0);
});

test('the first page of a big book reads only what it shows', async ({ reader }) => {
  const numbers = Array.from({ length: 30 }, (_, index) => index);
  const head = '<link rel="stylesheet" href="all.css"/>';
  const chapters = numbers.map((n) => ({
    title: `Plate ${n}`,
    head,
    html: `<p class="p${n}">Plate ${n}</p>`,
  }));
  const files = Object.fromEntries(numbers.map((n) => [`OEBPS/${n}.jpg`, randomBytes(500_000)]));
  files['OEBPS/all.css'] = numbers.map((n) => `.p${n} { background: url(${n}.jpg) }`).join('\n');
  await reader.open(await makeEpub({ chapters, files }));
  expect(await reader.textInView()).toBe('Plate 0');
  expect(reader.state.bytesRead).toBeGreaterThan(500_000);
  expect(reader.state.bytesRead).toBeLessThan(700_000);
});

for (const [code, heading] of [
  ['SUSPENDED', 'Your account is suspended'],
  ['UNAVAILABLE', 'The library cannot be reached'],
  ['DAMAGED', 'This book is damaged'],
]) {
  test(`${code} is shown as such, at the start or later, and can be tried again`, async ({
    page,
    reader,
  }) => {
    const failure = { code, message: 'The reason that the library gave.' };
    async function recovers(text) {
      await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      await expect(page.getByText(failure.message)).toBeVisible();
      reader.state.failure = undefined;
      // Laying the old page out again must not pass for the move having worked.
      await page.setViewportSize({ width: page.viewportSize().width - 10, height: 800 });
      await reader.press('Try again');
      expect(await reader.textInView()).toBe(text);
    }
    reader.state.failure = failure;
    await reader.open(await makeEpub({ chapters: [{ title: 'One' }, { title: 'Two' }] }));
    await recovers('One');
    reader.state.failure = failure;
    await reader.press('Next page');
    await recovers('Two');
  });
}

for (const [code, heading, way] of [
  ['NOT_SUBSCRIBED', 'Your subscription has ended', 'Renew'],
  ['NOT_FOUND', 'This copy has been withdrawn', 'Look for a new copy'],
]) {
  test(`${code} in the middle of a book offers to open it afresh`, async ({ page, reader }) => {
    await reader.open(await makeEpub({ chapters: [{ title: 'One' }, { title: 'Two' }] }));
    reader.state.failure = { code, message: 'Refused.' };
    await reader.press('Next page');
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await reader.button(way).click();
    await expect(page.getByText('Reopened')).toBeVisible();
  });
}

test('font and line spacing override the book’s own, but for code', async ({ reader }) => {
  const head = '<style>p { font-family: cursive; line-height: 1.5 }</style>';
  await reader.open(
    await makeEpub({ chapters: [{ title: 'One', head, html: '<p>Type <code>ls</code></p>' }] }),
  );
  await expect(reader.frame.locator('p')).toHaveCSS('font-family', 'cursive');
  await reader.choose('Sans', 'Wider');
  await expect(reader.frame.locator('p')).toHaveCSS('font-family', /^"Source Sans 3/);
  await expect(reader.frame.locator('p')).toHaveCSS('line-height', '36.9px');
  await expect(reader.frame.locator('code')).toHaveCSS('font-family', 'monospace');
  const loaded = () =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
  expect(String(await reader.frame.locator('p').evaluate(loaded))).toContain('Source Sans 3');
});

test('the slider, Home and End move through the book, with a way back', async ({ page, reader }) => {
  await reader.open(novel);
  const first = await reader.textInView();
  await reader.key('End');
  expect(await reader.textInView()).toContain('A noted thing.');
  await reader.key('Home');
  expect(await reader.textInView()).toBe(first);
  await page.mouse.click(800, 780);
  await expect(page.getByRole('contentinfo')).toContainText('Notes');
  await reader.press('Back to where you were');
  expect(await reader.textInView()).toBe(first);
  await reader.press('Back to where you were');
  expect(await reader.textInView()).toContain('A noted thing.');
});

test('only her own moves are saved, and another device’s are followed or offered', async ({
  page,
  reader,
}) => {
  const moveElsewhere = (place) =>
    page.evaluate((place) => window.changeRecord({ position: { place, progress: 0.5 } }), place);
  await reader.startAt('epub1/0/3000');
  await reader.open(novel);
  await reader.choose('Scrolling', 'Sans');
  await page.setViewportSize({ width: 700, height: 600 });
  await reader.choose('Pages');
  expect((await reader.record()).position).toEqual({ place: 'epub1/0/3000', progress: 0 });

  await moveElsewhere('epub1/1/0');
  await expect.poll(reader.textInView).toBe('See the note.');
  await reader.press('Next page');
  expect((await reader.record()).position.place).toBe('epub1/2/0');
  await moveElsewhere('epub1/0/0');
  await reader.press('Go to 50%, as on your other device');
  expect(await reader.textInView()).toContain('Upstream');
});

test('a place that is not in the book opens it at its start', async ({ reader }) => {
  await reader.startAt('epub1/99/0');
  await reader.open(novel);
  expect(await reader.textInView()).toContain('Upstream');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps at the sides and swipes turn pages, and a tap in the middle does not', async ({
    page,
    reader,
  }) => {
    await reader.open(novel);
    const first = await reader.textInView();
    await page.touchscreen.tap(195, 400);
    await page.touchscreen.tap(330, 400);
    await expect.poll(reader.textInView).not.toBe(first);

    await reader.drag([170, 220, 320].map((x) => ({ x, y: 400 })));
    await expect.poll(reader.textInView).toBe(first);
  });
});
