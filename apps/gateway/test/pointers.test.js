import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bookFile, epubFiles, makeZip } from '@rainforest/ebook/testing';
import { outlineOf } from '../src/koreader/outline.ts';
import { placeOf, progressOf } from '../src/koreader/pointers.ts';

// As the page counts it, the second chapter's text is "\nTwo\n\nab &cd\n￼ef\n漢字\ngh".
const files = epubFiles({
  chapters: [
    { title: 'One', text: 'The river was the only road.' },
    { title: 'Lost', text: 'The archive lacks this one.' },
    {
      title: 'Two',
      html: '<h1>Two</h1><div><p>ab <i>&amp;</i>cd</p><script>no()</script><p><img src="a.png"/>ef</p></div><p><ruby>漢字<rt>かんじ</rt></ruby><br/>gh</p>',
    },
  ],
  files: { 'OEBPS/chapter-2.xhtml': null },
});
const epub = { format: 'EPUB', contentId: 'v1', outline: await outlineOf(bookFile(await makeZip(files))) };
const THIRD = '/body/DocFragment[3]/body';

test('KOReader’s pointers become the page’s places', () => {
  for (const [pointer, place] of [
    ['/body/DocFragment/body/p/text().4', 'epub1/0/9'],
    ['/body/DocFragment[3].0', 'epub1/1/0'],
    [`${THIRD}/div/p[1]/text()[2].1`, 'epub1/1/11'],
    ['/body[1]/DocFragment[3]/body[1]/div[1]/p[2]/img[1].0', 'epub1/1/13'],
    [`${THIRD}/p/text().1`, 'epub1/1/21'],
    [`${THIRD}/div/p[9]/text().5`, 'epub1/1/4'],
    [`${THIRD}/p/text().999`, 'epub1/1/21'],
    ['/body/DocFragment[2]/body/p', undefined],
    ['/FictionBook/body/section[2]/p[4]/text().0', undefined],
    ['12', undefined],
  ])
    assert.equal(placeOf(epub, pointer), place, pointer);
});

test('a place becomes a pointer that is never later than it', () => {
  const pointerAt = (offset) => progressOf(epub, { place: `epub1/1/${offset}`, progress: 0 }, 'v1');
  assert.equal(pointerAt(7), `${THIRD}/div[1]/p[1]`);
  assert.equal(pointerAt(21), `${THIRD}/p[1]/br[1]`);
  for (let offset = 0; offset < epub.outline[1].length; offset++) {
    const back = Number(placeOf(epub, pointerAt(offset)).split('/')[2]);
    assert.ok(back <= offset && back > offset - 5, `${offset} came back as ${back}`);
  }
});

test('a place in another version of the file goes by its share of the book', () => {
  const at = (progress) => progressOf(epub, { place: 'epub1/1/7', progress, contentId: 'v2' }, 'v1');
  assert.equal(at(0), '/body/DocFragment[1]/body/h1[1]');
  assert.equal(at(1), `${THIRD}/p[1]/br[1]`);
});

test('KOReader counts pages from 1', () => {
  for (const [format, place] of [
    ['PDF', 'pdf1/11/@0.00000'],
    ['CBZ', 'cbz1/11/0'],
  ]) {
    const layout = { format, contentId: 'v1', outline: [] };
    assert.equal(placeOf(layout, '12'), place);
    assert.equal(progressOf(layout, { place, progress: 0.5 }, 'v1'), '12');
    assert.equal(placeOf(layout, '0'), undefined);
  }
});
