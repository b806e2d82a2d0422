import { expect, makeEpub, numberedLines, PHONE, test, TINY_PNG } from './fixtures.js';

const PHRASE = 'The ferry left at dawn.';
const oneChapter = (html, css = '', more = {}) =>
  makeEpub({ chapters: [{ title: 'One', html, head: `<style>${css}</style>` }], ...more });
const popUp = (page) => page.getByRole('dialog').frameLocator('iframe');

/** A tenth of a second of silence. */
function silence() {
  const file = Buffer.alloc(844, 128);
  file.write(
    'RIFF\x44\x03\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x20\x03\0\0',
    'latin1',
  );
  return file;
}

test('notes open in a pop-up, hidden or in another chapter, and her place stays', async ({
  page,
  reader,
}) => {
  const html = `<p>Reeds<a epub:type="noteref" href="#n">1</a> and mud<sup><a href="chapter-2.xhtml#e">2</a></sup>,
    <a href="#plain">aside</a>, <a href="chapter-2.xhtml#far">far</a>.</p>
    <div hidden=""><aside id="n"><p>${PHRASE}</p></aside></div><p id="plain" style="display: none">Said aside.</p>`;
  const notes = `<p>Another note.</p><p><a id="e" href="chapter-1.xhtml">[2]</a> Of the estuary.</p>
    <p id="far" hidden="">Hidden far away.</p>`;
  await reader.open(
    await makeEpub({
      chapters: [
        { title: 'One', html },
        { title: 'Notes', html: notes },
      ],
    }),
  );
  for (const [name, text] of [
    ['1', PHRASE],
    ['aside', 'Said aside.'],
    ['2', '[2] Of the estuary.'],
  ]) {
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name, exact: true }).click();
    await expect(popUp(page).locator('body')).toHaveText(text);
    await expect(popUp(page).getByText(text)).toBeInViewport({ ratio: 1 });
  }
  expect(await reader.record()).toBeNull();
  await reader.press('Go to the note');
  await expect.poll(reader.textInView).toContain('Another note.');
  await reader.press('Back to where you were');
  await page.getByRole('link', { name: 'far' }).click();
  await expect.poll(reader.textInView).toContain('Hidden far away.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a wide table, formula and picture fit the page, and open at their full size', async ({
    page,
    reader,
  }) => {
    const html = `<table><tr>${'<td>Column</td>'.repeat(20)}<td>Last</td></tr></table>
      <p><math xmlns="http://www.w3.org/1998/Math/MathML">${'<mi>x</mi><mo>+</mo>'.repeat(30)}<mi>Last</mi></math></p>
      <p><img src="map.svg" alt="A map"/></p>`;
    const map = '<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="800"><circle r="700"/></svg>';
    await reader.open(await oneChapter(html, '', { files: { 'OEBPS/map.svg': map } }));
    await expect(reader.button('Next page')).toBeDisabled();
    for (const kind of ['table', 'formula']) {
      await reader.button(`Enlarge the ${kind}`).tap();
      await page
        .getByRole('dialog')
        .getByRole('group')
        .evaluate(async (viewport) => {
          while (viewport.scrollWidth <= viewport.clientWidth) await new Promise(requestAnimationFrame);
          viewport.scrollLeft = viewport.scrollWidth;
        });
      const last = popUp(page).getByText('Last');
      await expect(last).toBeInViewport();
      expect((await last.boundingBox()).width).toBeGreaterThan(25);
      await reader.button('Close').tap();
    }
    await reader.button('Enlarge the picture').tap();
    await expect(reader.button('Larger')).toBeEnabled();
    expect((await popUp(page).locator('img').boundingBox()).width).toBeGreaterThan(700);
  });

  test('margins do not squeeze a heading, text is not printed over text, and the rest keeps its design', async ({
    reader,
  }) => {
    const html = `<h2 style="margin: 0 6em">Down the Rabbit-Hole</h2><blockquote>${PHRASE}</blockquote>
      <div style="height: 1em"><p id="over">${numberedLines(1)}</p></div><p id="under">${numberedLines(1)}</p>`;
    await reader.open(await oneChapter(html, 'blockquote { margin-left: 40px }'));
    const boxOf = (selector) => reader.frame.locator(selector).boundingBox();
    expect((await boxOf('h2')).height).toBeLessThan(70);
    const over = await boxOf('#over');
    expect((await boxOf('#under')).y).toBeGreaterThanOrEqual(over.y + over.height);
    await expect(reader.frame.locator('blockquote')).toHaveCSS('margin-left', '40px');
  });
});

test('all text takes the ink of dark paper, and follows the text size', async ({ page, reader }) => {
  const html = `<p style="color: #000 !important; background: #fff !important">a</p><p id="b">b</p><p id="c">c</p>
    <p><font size="3" color="black">d</font></p><p style="font: 0.4cm serif">e</p><p id="f">f</p><p id="g">g</p>`;
  const css = `#b { background: linear-gradient(#fff, #eee) } #c#c#c#c { color: #111 !important; font-size: 2vw !important }
    #f { --size: 14px; font-size: var(--size); -webkit-text-fill-color: black; opacity: 0.2 }
    #g { font-size: 2px } #g::first-letter { color: black }`;
  await page.emulateMedia({ colorScheme: 'dark' });
  await reader.open(await oneChapter(html, css));
  const looks = () =>
    reader.frame.locator('p:not(:has(font)), font').evaluateAll((all) =>
      all.map((element) => {
        const { webkitTextFillColor, backgroundColor, backgroundImage, opacity, fontSize } =
          getComputedStyle(element);
        const initial = getComputedStyle(element, '::first-letter').color;
        return {
          paint: [webkitTextFillColor, initial, backgroundColor, backgroundImage, opacity],
          size: parseFloat(fontSize),
        };
      }),
    );
  const before = await looks();
  const ink = 'rgb(216, 213, 199)';
  expect(before.map(({ paint }) => paint)).toEqual(
    Array(7).fill([ink, ink, 'rgba(0, 0, 0, 0)', 'none', '1']),
  );
  expect(Math.min(...before.map(({ size }) => size))).toBeGreaterThan(10);
  await reader.key('+');
  const growth = async () => (await looks()).map(({ size }, index) => (size / before[index].size).toFixed(2));
  await expect.poll(growth).toEqual(Array(7).fill('1.11'));
});

test('sound plays from the book’s file, and what cannot be shown gives its fallback or a notice', async ({
  page,
  reader,
  server,
}) => {
  const html = `<audio><source src="bad.ogg"/><source src="own.wav"/></audio>
    <video src="${server.origin}/film">A heron lands.</video><img src="gone.png" alt="A weir"/><img src="plate.psd"/>
    <iframe src="${server.origin}/frame"/><object data="x.swf">A quiz.</object><noscript><p>No scripts.</p></noscript>`;
  const manifest = `<item id="a" href="plate.psd" media-type="image/psd" fallback="b"/>
    <item id="b" href="plate.png" media-type="image/png"/><item id="c" href="own.wav" media-type="audio/wav"/>`;
  const files = {
    'OEBPS/own.wav': silence(),
    'OEBPS/bad.ogg': 'Noise',
    'OEBPS/plate.psd': '8BPS',
    'OEBPS/plate.png': TINY_PNG,
  };
  await reader.open(await oneChapter(html, '', { manifest, files }));
  const text = await reader.textInView();
  for (const part of ['cannot be shown. A weir', 'this reader cannot show', 'A quiz.', 'No scripts.'])
    expect(text).toContain(part);
  await expect(reader.frame.locator('img').last()).toHaveJSProperty('naturalWidth', 1);

  await reader.button('Play the sound').click();
  await expect(page.locator('audio')).toHaveJSProperty('ended', true);
  await page.keyboard.press('Escape');
  await reader.button('Play the video').click();
  await expect(page.getByRole('dialog')).toContainText(/not in the book’s own file.*A heron lands/);
  expect(reader.attempts).toEqual([]);
});

test('printed pages show, and can be gone to', async ({ page, reader }) => {
  const html = numberedLines(60)
    .split('\n')
    .map((line, index) => `<p id="p${index}">${line}</p>`)
    .join('');
  const nav = `<html><body><nav epub:type="toc"><ol><li><a href="chapter-1.xhtml">One</a></li></ol></nav>
    <nav epub:type="page-list"><ol><li><a href="chapter-1.xhtml#p0">iv</a></li><li><a href="chapter-1.xhtml#p50">7</a></li></ol></nav></body></html>`;
  await reader.open(await oneChapter(html, '', { files: { 'OEBPS/nav.xhtml': nav } }));
  await expect(page.getByRole('contentinfo')).toContainText('Page iv');
  await reader.button('Contents').click();
  await page.getByLabel('Go to page').fill('7');
  await reader.press('Go');
  await expect(page.getByRole('contentinfo')).toContainText('Page 7');
  expect(await reader.textInView()).toContain('Line 51.');
});

for (const [spread, width, count] of [
  ['none', 1280, 1],
  ['both', 500, 2],
]) {
  test(`a spread of ${spread} holds, and a Hebrew book turns leftward`, async ({ page, reader }) => {
    const chapters = ['Cover', 'First', 'Second'].map((title) => ({ title }));
    const metadata = `<meta property="rendition:layout">pre-paginated</meta><meta property="rendition:spread">${spread}</meta>`;
    await page.setViewportSize({ width, height: 800 });
    await reader.open(await makeEpub({ chapters, metadata, language: 'he' }));
    await reader.key('ArrowLeft');
    expect(await reader.textInView()).toContain('First');
    await expect(page.locator('iframe')).toHaveCount(count);
  });
}

test('the wheel scrolls through chapters both ways, with few of them on the stage', async ({
  page,
  reader,
}) => {
  const chapters = Array.from({ length: 14 }, (_, index) => ({ title: `Part ${index}.` }));
  await reader.startAt('epub1/12/0');
  await reader.open(await makeEpub({ chapters }));
  await reader.choose('Scrolling');
  expect(await reader.textInView()).toBe('Part 12.');
  const { height } = await page.getByLabel('Book', { exact: true }).boundingBox();
  await page.mouse.move(640, 400);
  for (const part of [13, 12, 11, 10, 9, 8, 7, 6, 5, 4]) {
    await page.mouse.wheel(0, part === 13 ? height : -height);
    await expect.poll(async () => (await reader.record()).position.place).toBe(`epub1/${part}/0`);
    expect(await reader.textInView()).toBe(`Part ${part}.`);
  }
  expect(await page.locator('iframe').count()).toBeLessThan(11);
});
