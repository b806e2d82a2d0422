// W3C's conformance tests for EPUB readers. Each book states in words what passes, and each check here is that statement.
import { inspectBook, openEpub } from '@rainforest/ebook';
import { bookFile, expect, LONG, publicEpubs, test, withoutPublicBooks } from './fixtures.js';

/** They need a book's scripts to run, or a malformed chapter to be refused. */
const EXCEPTIONS = [
  'ocf-url_origin',
  'ocf-url_parse-leaking-relative',
  'ocf-url_parse-path-absolute',
  'pub-xml-names',
  'pub-xml-non-validating_unclosed',
];

async function pagesOf({ reader }, key = 'ArrowRight') {
  const pages = [await reader.textInView()];
  while (await reader.button('Next page').isEnabled()) {
    await reader.key(key);
    pages.push(await reader.textInView());
    expect(pages.length).toBeLessThan(20);
  }
  return pages;
}

async function contentsOf({ page, reader }) {
  await reader.button('Contents').click();
  const entries = page.getByRole('dialog').getByRole('listitem').getByRole('button');
  await expect(entries.first()).toBeVisible();
  return entries;
}

async function opens(book) {
  const text = (await pagesOf(book)).join(' ');
  expect(text).toMatch(/test passes/i);
  expect(text).not.toMatch(/fails/);
}

async function hasFont({ reader }) {
  const states = ({ ownerDocument }) =>
    [...ownerDocument.fonts].map(({ family, status }) => [family, status]);
  const family = await reader.frame
    .getByText('This should be')
    .evaluate((text) => getComputedStyle(text).fontFamily);
  const own = async () =>
    (await reader.frame.locator('body').evaluate(states)).find(([name]) => family.includes(name));
  await expect.poll(async () => (await own())?.[1]).toBe('loaded');
}

async function hasPicture({ reader }) {
  await expect(reader.frame.locator('img')).toBeInViewport();
  await expect(reader.frame.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
}

const hasDrawing = ({ reader }) => expect(reader.frame.locator('svg path').first()).toBeInViewport();

async function hasPattern({ reader }) {
  const isPatterned = (shape) => {
    const id = /url\("#(.+)"\)/.exec(getComputedStyle(shape).fill)?.[1];
    return shape.ownerDocument.getElementById(id)?.localName === 'pattern';
  };
  const shapes = await reader.frame.locator('svg > path, svg > g path').all();
  expect(await Promise.all(shapes.map((shape) => shape.evaluate(isPatterned)))).toContain(true);
}

async function plays({ page, reader }) {
  await reader.button('Play the sound').click();
  await expect
    .poll(() => page.locator('audio').evaluate(({ currentTime }) => currentTime))
    .toBeGreaterThan(0);
}

const lists = (count) => async (book) => expect(await contentsOf(book)).toHaveCount(count);

async function listsWhatItsPageHides(book) {
  await expect(book.reader.frame.locator('li').nth(0)).toBeVisible();
  await expect(book.reader.frame.locator('li').nth(1)).toBeHidden();
  await lists(2)(book);
}

const turnsBy = (key) => async (book) => {
  const order = (await pagesOf(book, key)).map((text) => /must appear (\w+)/.exec(text)[1]);
  expect(order).toEqual(['first', 'second', 'third', 'last']);
};

/** The title starts with "CSS", which lies at the end where its line starts. */
const titleRuns =
  (direction) =>
  async ({ page }) => {
    const [start, end] = await page.getByRole('heading', { level: 1 }).evaluate(({ firstChild: text }) =>
      [text.data.indexOf('CSS'), text.data.indexOf('!')].map((at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(start < end ? 'ltr' : 'rtl').toBe(direction);
  };

const isKeptApart = async ({ details }) => {
  const titles = ['pkg-unique-id', 'pkg-unique-id_duplicate'].map(
    async (name) => (await inspect(name)).details.title,
  );
  expect((await Promise.all(titles)).filter((title) => title === details.title)).toHaveLength(1);
};

const CHECKS = {
  'cnt-css-fonts_ot': hasFont,
  'cnt-css-fonts_woff': hasFont,
  'cnt-css-fonts_woff2': hasFont,
  async 'cnt-mathml-support'({ reader }) {
    const [base, power] = await Promise.all(
      [0, 1].map((at) => reader.frame.locator('msup > *').nth(at).boundingBox()),
    );
    expect(power.y + power.height).toBeLessThan(base.y + base.height - 2);
  },
  'cnt-svg-css-inclusion': hasPattern,
  // A picture in an `img` is a document of its own, which no style of the chapter reaches.
  'cnt-svg-css-reference': hasPicture,
  'cnt-svg-css': hasPattern,
  'cnt-svg-embedded': hasDrawing,
  'cnt-svg-support': async (book) => (await hasDrawing(book), opens(book)),
  'cnt-xhtml-support': opens,
  async 'lay-pp-layout-default'({ reader }) {
    const before = await reader.textInView();
    await reader.key('+', '+', '+');
    await expect.poll(async () => (await reader.textInView()).length).toBeLessThan(before.length);
  },
  async 'lay-reflow-align-x-center'({ page, reader }) {
    for (
      let turns = 0;
      turns < 5 &&
      !/The test passes if this page appears centered in the viewport\.$/.test(await reader.textInView());
      turns++
    )
      await reader.press('Next page');
    const [first, last] = await Promise.all(
      ['h1', 'p'].map((name) => reader.frame.locator(name).boundingBox()),
    );
    expect(Math.abs((last.x + first.x + first.width) / 2 - page.viewportSize().width / 2)).toBeLessThan(25);
  },
  async 'lay-rendition-flow-pre-pag'(book) {
    const pages = (await pagesOf(book)).filter((text) => text.includes('its own viewport.'));
    expect(pages.join(' ')).toBe('This page should appear in its own viewport. '.repeat(2).trim());
    expect(book.epub.chapters.map(({ fixed }) => fixed)).toEqual([false, true, true, false]);
  },
  'nav-access': lists(1),
  async 'nav-activation'(book) {
    await (await contentsOf(book)).last().click();
    await expect.poll(book.reader.textInView).toContain('the navigation link leads here');
  },
  'nav-spine_in-spine-hidden-toc-css': listsWhatItsPageHides,
  'nav-spine_in-spine-hidden-toc-html': listsWhatItsPageHides,
  async 'nav-spine_in-spine-no-list-style'(book) {
    await lists(2)(book);
    await expect(book.page.getByRole('dialog').getByRole('listitem').first()).toHaveCSS(
      'list-style-type',
      'none',
    );
  },
  'nav-spine_in-spine': lists(2),
  'nav-spine_not-in-spine': lists(2),
  'ocf-metainf-inc': opens,
  'ocf-metainf-manifest': async (book) =>
    expect(await pagesOf(book)).toEqual([expect.stringContaining('only this page')]),
  'ocf-package_arbitrary': opens,
  'ocf-package_multiple': opens,
  'ocf-url_manifest': opens,
  'ocf-url_relative': opens,
  'pkg-collections-unknown': opens,
  'pkg-creator-order': ({ details }) => expect(details.creators[0]).toBe('Dave Cramer'),
  'pkg-dir-auto_root-rtl': titleRuns('ltr'),
  'pkg-dir-auto_root-unset': titleRuns('ltr'),
  'pkg-dir_but_not_content': ({ reader }) =>
    expect(reader.frame.locator('li').first()).toHaveCSS('direction', 'ltr'),
  // Its name is in Latin letters, which read the same on a line of either direction.
  'pkg-dir_creator-rtl': ({ details }) => expect(details.creators).toEqual(['Dave Cramer']),
  'pkg-dir_rtl-root-ltr': titleRuns('rtl'),
  'pkg-dir_rtl-root-unset': titleRuns('rtl'),
  'pkg-dir_unset-root-rtl': titleRuns('rtl'),
  'pkg-dir_unset-root-unset': titleRuns('ltr'),
  async 'pkg-lang_but_not_content'({ reader }) {
    expect(await reader.frame.locator('q').evaluate((quotation) => quotation.matches(':lang(fr)'))).toBe(
      false,
    );
  },
  'pkg-manifest-unknown': opens,
  'pkg-meta-unknown': opens,
  'pkg-meta-whitespace': ({ details }) => {
    for (const text of [details.title, ...details.creators]) expect(text).toMatch(/^\S+(?: \S+)*$/);
  },
  async 'pkg-spine-duplicate-item-hyperlink'(book) {
    await book.page.getByRole('link', { name: 'this link' }).click();
    await expect.poll(book.reader.textInView).toContain('three times');
    expect(await pagesOf(book)).toHaveLength(3);
  },
  async 'pkg-spine-duplicate-item-rendering'(book) {
    expect((await pagesOf(book)).slice(1)).toEqual(
      Array(3).fill('This document occurs three times in the spine.'),
    );
  },
  async 'pkg-spine-duplicate-item-ui'({ reader }) {
    for (const count of [1, 2, 3]) {
      await reader.key('ArrowRight', 'b');
      await expect.poll(async () => (await reader.record())?.marks.length).toBe(count);
    }
  },
  async 'pkg-spine-nonlinear-activation'({ page, reader }) {
    await page.getByRole('link', { name: 'this link' }).click();
    await expect.poll(reader.textInView).toContain('following the link opens this page');
  },
  async 'pkg-spine-order-svg'(book) {
    expect((await pagesOf(book)).join(' ').match(/Page \d/g)).toEqual([
      'Page 1',
      'Page 2',
      'Page 3',
      'Page 4',
    ]);
  },
  'pkg-spine-order': turnsBy('ArrowRight'),
  'pkg-spine-progression-default': turnsBy('ArrowLeft'),
  'pkg-spine-progression_ltr': turnsBy('ArrowRight'),
  'pkg-spine-progression_rtl': turnsBy('ArrowLeft'),
  'pkg-spine-unknown': opens,
  'pkg-title-order': ({ details }) => expect(details.title).toBe('pkg-title-order'),
  'pkg-unique-id': isKeptApart,
  'pkg-unique-id_duplicate': isKeptApart,
  'pkg-version-backward': opens,
  async 'pss-support_ignore-title'({ page, reader }) {
    await reader.key('ArrowRight');
    await page.getByRole('link', { name: 'this link' }).click();
    await reader.idle();
    await expect(page.getByRole('dialog')).toBeHidden();
  },
  'pub-cmt-avif': hasPicture,
  'pub-cmt-jpeg': hasPicture,
  'pub-cmt-mp3': plays,
  'pub-cmt-mp4': plays,
  'pub-cmt-opus': plays,
  'pub-cmt-svg': hasPicture,
  'pub-cmt-webp': hasPicture,
  'pub-data-urls_browsing-context': hasPicture,
  'pub-foreign_bad-fallback': ({ warnings }) =>
    expect(warnings).toEqual([expect.stringContaining('foo.dmg')]),
  'pub-foreign_image': hasPicture,
  'pub-foreign_json-spine': opens,
  'pub-foreign_xml-spine': opens,
  'pub-xml-non-validating_comment': async (book) => expect((await pagesOf(book))[0]).toMatch(/^Test passes/),
  'scr-support-fallback': opens,
};

const books = new Map(publicEpubs('w3c').map(({ name, load }) => [name.replace('.epub', ''), load]));
const inspect = (name) => inspectBook(bookFile(books.get(name)()));

test.describe('W3C', LONG, () => {
  test.skip(Boolean(withoutPublicBooks), withoutPublicBooks);

  test('every test that a reader must pass is checked, or is a known exception', async () => {
    const required = [];
    for (const [name, load] of books) {
      const { archive, packagePath } = await openEpub(bookFile(load()));
      const text = new TextDecoder().decode(await archive.read(packagePath, 2 ** 20));
      if (!/belongs-to-collection[^>]*>(?:should|may|deprecated)/.test(text)) required.push(name);
    }
    expect([...Object.keys(CHECKS), ...EXCEPTIONS].sort()).toEqual(required.sort());
  });

  for (const [name, check] of Object.entries(CHECKS)) {
    test(name, async ({ page, reader }) => {
      const bytes = books.get(name)();
      const [{ details, warnings }, epub] = await Promise.all([inspect(name), openEpub(bookFile(bytes))]);
      await reader.open(bytes, { title: details.title, language: details.language });
      await check({ page, reader, details, warnings, epub });
      expect(reader.attempts).toEqual([]);
    });
  }
});
