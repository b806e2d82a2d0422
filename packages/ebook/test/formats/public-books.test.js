import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { inspectBook } from '../../src/formats/inspect.ts';
import { bookFile } from '../support/make-epub.js';
import { publicBooks, withoutPublicBooks } from '../support/public-books.js';

describe('the public test books', { skip: withoutPublicBooks }, () => {
  const epubs = [...publicBooks('books/expected.json'), ...publicBooks('awkward-books/expected.json')];
  for (const { name, expected, load } of epubs) {
    test(name, async () => {
      const { format, details, cover } = await inspectBook(bookFile(load(), name));
      assert.equal(format, 'EPUB');
      assert.equal(details.title, expected.title);
      assert.deepEqual(details.creators, expected.creators);
      assert.equal(details.language, expected.language ?? 'en');
      assert.equal(cover !== null, expected.hasCover);
    });
  }

  for (const { name, expected, load } of publicBooks('books/expected-pdf.json')) {
    test(name, async () => {
      const file = bookFile(load(), name);
      if (expected.password)
        return assert.rejects(inspectBook(file), { code: 'BAD_INPUT', message: /password/ });
      const { format, details } = await inspectBook(file);
      assert.deepEqual([format, details.title, details.creators], ['PDF', expected.title, expected.creators]);
      assert.ok(file.bytesRead < file.size / 2, `read ${file.bytesRead} of ${file.size} bytes`);
    });
  }
});
