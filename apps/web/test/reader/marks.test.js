import { findAll } from '../../src/reader/text/search.ts';
import { expect, makeBookPdf, makeEpub, numberedLines, PHONE, test } from './fixtures.js';

const LINES = ['Herons fish at dawn.', 'The ferry leaves at noon.', 'Nobody crosses after dark.'];
const BOOKS = {
  EPUB: await makeEpub({
    chapters: [
      { title: 'One', html: LINES.map((line) => `<p>${line}</p>`).join('') },
      { title: 'Two', text: `${numberedLines(60)}\nThe last FERRY is late.` },
    ],
  }),
  PDF: makeBookPdf([{ lines: LINES }, {}, {}, {}, { lines: ['The last FERRY is late.'] }]),
};

const lineOf = (format, page, reader, text) =>
  (format === 'PDF' ? page : reader.frame).getByText(text, { exact: true });
const WASH = (colour) => `main [data-colour="${colour}"] > span`;

for (const [format, bytes] of Object.entries(BOOKS)) {
  test(`${format}: a search leads from hit to hit, and back to where she was`, async ({ reader }) => {
    await reader.open(bytes);
    const results = await reader.find('férry');
    await expect(results).toHaveText([/(One|Page 1).*The ferry leaves/, /(Two|Page 5).*last FERRY is/]);
    await results.last().click();
    await expect.poll(() => reader.textUnder(WASH('found'))).toBe('FERRY');
    await reader.press('Previous result');
    await expect.poll(() => reader.textUnder(WASH('found'))).toBe('ferry');
    await reader.press('Next result');
    await reader.press('Back to where you were');
    expect(await reader.textInView()).toContain(LINES[0]);
    await expect(await reader.find('canoe')).toHaveCount(0);
  });

  test(`${format}: a highlight made with the mouse stays on its words, takes a note, and can go`, async ({
    page,
    reader,
  }) => {
    await reader.open(bytes);
    const [from, to] = await Promise.all(
      [0, 1].map((line) => lineOf(format, page, reader, LINES[line]).boundingBox()),
    );
    await page.mouse.move(from.x + 5, from.y + from.height / 2);
    await page.mouse.down();
    await page.mouse.move(to.x + 5, to.y + to.height / 2, { steps: 3 });
    await page.mouse.up();
    await reader.press('Highlight in green');
    const words = /^Herons fish at dawn\. ?The$/;
    await expect.poll(() => reader.textUnder(WASH('green'))).toMatch(words);

    await page.reload();
    await reader.choose(format === 'PDF' ? 'Pages' : 'Scrolling');
    await reader.key('+');
    await expect.poll(() => reader.textUnder(WASH('green'))).toMatch(words);
    await reader.button('Highlight: Herons fish at dawn. The').click();
    await page.getByLabel('Your note').fill('<b>Grey</b> herons?');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await reader.key('End', 'm');
    await page.getByRole('button', { name: '<b>Grey</b> herons?' }).click();
    await reader.button('Note on: Herons fish at dawn. The').click();
    await reader.press('Remove');
    await expect(page.locator(WASH('green'))).toHaveCount(0);
    expect((await reader.record()).marks).toEqual([]);
  });

  test(`${format}: a key that follows a drag at once finds the selection`, async ({ page, reader }) => {
    await reader.open(bytes);
    const { x, y, width, height } = await lineOf(format, page, reader, LINES[0]).boundingBox();
    await page.mouse.move(x + 5, y + height / 2);
    await page.mouse.down();
    await page.evaluate(() => {
      const pressH = () =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', bubbles: true }));
      document.addEventListener('pointermove', pressH, { once: true });
    });
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.up();
    await expect.poll(() => reader.textUnder(WASH('yellow'))).toMatch(/^Herons/);
  });

  test(`${format}: a key that follows a jump at once acts on the page it leads to`, async ({
    page,
    reader,
  }) => {
    const pressAtOnce = (...keys) =>
      page.evaluate((all) => {
        for (const key of all)
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      }, keys);
    await reader.open(bytes);
    await pressAtOnce('End', 'b');
    await expect
      .poll(async () => (await reader.record())?.marks)
      .toMatchObject([{ kind: 'bookmark', progress: 1 }]);
    await pressAtOnce('Home', 's');
    await expect(page.getByText(`Selected: ${LINES[0]}`)).toBeAttached();
  });

  test(`${format}: bookmarks, highlights and notes by keyboard alone`, async ({ page, reader }) => {
    await reader.open(bytes);
    await reader.key('s', 'ArrowRight', 'Shift+ArrowRight', 'n');
    await page.keyboard.type('Such a rule');
    await reader.key('Tab', 'ArrowRight', 'Tab', 'Tab', 'Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await reader.key('s', 'h', 'End', 'b');
    await expect(reader.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
    expect((await reader.record()).marks).toMatchObject([
      { kind: 'highlight', excerpt: `${LINES[1]} ${LINES[2]}`, note: 'Such a rule', colour: 'green' },
      { kind: 'highlight', excerpt: LINES[0], colour: 'yellow' },
      { kind: 'bookmark', progress: 1 },
    ]);

    await reader.key('Home');
    await expect(reader.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'false');
    await reader.key('m');
    await page.getByRole('button', { name: 'Bookmark at 100%' }).press('Enter');
    await expect.poll(reader.textInView).toContain('The last FERRY');
    await reader.key('b');
    await expect.poll(async () => (await reader.record()).marks).toHaveLength(2);
  });
}

test('a note that cannot be kept says why, and stays in its field', async ({ page, reader }) => {
  await reader.open(BOOKS.EPUB);
  await page.evaluate(() => localStorage.setItem('full', 'yes'));
  await reader.key('s', 'n');
  await page.keyboard.type('Worth keeping');
  await reader.key('Escape');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('There is no room for more.');
  await expect(page.getByLabel('Your note')).toHaveValue('Worth keeping');
});

test('a search finds vertical Japanese across its ruby readings', async ({ reader }) => {
  const head = '<style>html { writing-mode: vertical-rl }</style>';
  const html = `${'<p>あ</p>'.repeat(80)}<p><ruby>山路<rt>やまみち</rt></ruby>を登りながら</p>`;
  await reader.open(await makeEpub({ language: 'ja', chapters: [{ title: '一', head, html }] }));
  await (await reader.find('山路を')).click();
  await expect.poll(() => reader.textUnder(WASH('found'))).toBe('山路を');
});

test('a search ignores how words are dressed, and gives the text as the book has it', () => {
  for (const [text, query, matches] of [
    ['Un CAFÉ, un cafe\u0301', 'café', ['CAFÉ', 'cafe']],
    ['die Straße', 'STRASSE', ['Straße']],
    ['the ﬁrst of-\nfice', 'first office', ['ﬁrst of-\nfice']],
    ['it’s a well\u00ADknown\u00A0 tale', "it's a well-known tale", ['it’s a well\u00ADknown\u00A0 tale']],
    ['𠮷野の\n桜', '野の桜', ['野の\n桜']],
    ['かぎ', 'かき', []],
    ['كِتَاب', 'كتاب', ['كِتَاب']],
    ['these are (a.b) aab', '(a.b)', ['(a.b)']],
    ['these are', 'sea', []],
    ['a - b', ' - ', []],
  ]) {
    expect(findAll(text, query, 9).map(({ start, end }) => text.slice(start, end))).toEqual(matches);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const layout of ['Pages', 'Scrolling']) {
    test(`${layout}: holding a word and dragging selects, and neither turns nor scrolls`, async ({
      page,
      reader,
    }) => {
      await reader.open(
        await makeEpub({ chapters: [{ title: 'One', text: [...LINES, numberedLines(20)].join('\n') }] }),
      );
      await reader.choose(layout);
      const boxes = await Promise.all(
        [2, 1, 0].map((line) => reader.frame.getByText(LINES[line]).boundingBox()),
      );
      await reader.drag(
        boxes.map(({ x, y, height }) => ({ x: x + 8, y: y + height / 2 })),
        () => expect(page.getByRole('group', { name: 'Selection' })).toBeVisible(),
      );
      await reader.button('Highlight in pink').tap();
      await expect.poll(reader.record).toMatchObject({
        position: null,
        marks: [{ excerpt: `${LINES[0]} ${LINES[1]} Nobody` }],
      });
    });
  }
});
