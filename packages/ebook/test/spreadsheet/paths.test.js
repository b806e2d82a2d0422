import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finderAmong } from '../../src/spreadsheet/paths.ts';

const find = finderAmong(
  ['loose.epub', 'shelf/Été.epub', 'shelf/a/book.epub', 'shelf/b/book.epub'].map((path) => ({ path })),
);

test('a path finds the chosen file that ends like it', () => {
  for (const [path, chosen] of [
    ['../books/loose.epub', 'loose.epub'],
    ['e\u0301te\u0301.EPUB', 'shelf/Été.epub'],
    ['C:\\Users\\Ann\\shelf\\b\\book.epub', 'shelf/b/book.epub'],
    ['./a/book.epub', 'shelf/a/book.epub'],
  ]) {
    assert.equal(find(path).path, chosen);
  }
});

test('a path that fits no file, or two, is refused', () => {
  for (const path of ['c/book.epub', 'ose.epub', '..'])
    assert.throws(() => find(path), { code: 'NOT_FOUND' });
  assert.throws(() => find('book.epub'), { code: 'BAD_INPUT', message: /a\/book.epub" or "shelf\/b/ });
});
