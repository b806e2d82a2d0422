import { expect, makeEpub, numberedLines, test } from './fixtures.js';

const novel = await makeEpub({
  chapters: [
    { title: 'Upstream', text: numberedLines(60) },
    { title: 'The Falls', html: '<p>See <a href="chapter-3.xhtml">the appendix</a>.</p>' },
    { title: 'Appendix', text: numberedLines(120) },
  ],
});

test('a link saves no place until she reads on from where it leads', async ({ page, reader }) => {
  const place = async () => (await reader.record()).position.place;
  await reader.startAt('epub1/1/0');
  await reader.open(novel);
  await page.getByRole('link', { name: 'the appendix' }).click();
  await expect.poll(reader.textInView).toContain('Appendix');
  await reader.key('ArrowRight', 'ArrowRight');
  expect(await place()).toBe('epub1/1/0');
  await reader.key('ArrowRight');
  expect(await place()).toMatch(/^epub1\/2\//);
});

test('an e-reader’s place opens at its share of the book, and another place is offered', async ({
  page,
  reader,
}) => {
  await page.addInitScript(() => {
    const position = { place: 'koreader:/body/DocFragment[3]', progress: 0.8 };
    localStorage.record = JSON.stringify({
      position,
      otherPositions: [{ place: 'epub1/1/0', progress: 0.33 }],
      marks: [],
    });
  });
  await reader.open(novel);
  await expect(page.getByRole('contentinfo')).toContainText(/Appendix.*\d min left/);
  await reader.press('Go to 33%, where you also stopped');
  await expect.poll(reader.textInView).toContain('See the appendix.');
});

test('a double click makes one bookmark, which knows its chapter', async ({ reader }) => {
  await reader.open(novel);
  await reader.button('Bookmark this page').dblclick({ delay: 60 });
  await expect(reader.button('Bookmark this page')).toHaveAttribute('aria-pressed', 'true');
  expect((await reader.record()).marks).toMatchObject([{ kind: 'bookmark', chapter: 'Upstream' }]);
});

test('selected words go to a dictionary only once she has chosen one and sent them', async ({
  page,
  reader,
}) => {
  await page.addInitScript(() => (window.open = (...call) => (window.opened = call.map(String))));
  await reader.open(await makeEpub({ chapters: [{ title: 'One', html: '<p>Salt &amp; pepper?</p>' }] }));
  await reader.key('s', 'd');
  await expect(page.getByRole('dialog')).toContainText('Salt & pepper?');
  await expect(page.getByRole('button', { name: /^Send to/ })).toHaveCount(0);
  await page.getByLabel('Dictionary on the web').selectOption('own');
  await page.getByLabel('Address', { exact: true }).fill('mailto:%s');
  await expect(page.getByRole('button', { name: /^Send to/ })).toHaveCount(0);
  await page.getByLabel('Address', { exact: true }).fill('https://words.invalid/?q=%s');
  await reader.press('Send to words.invalid');
  expect(await page.evaluate(() => window.opened)).toEqual([
    'https://words.invalid/?q=Salt%20%26%20pepper%3F',
    '_blank',
    'noreferrer',
  ]);
  expect(reader.attempts).toEqual([]);
});
