// The page that the tests open: the reader alone, on a book that the test server hands out in ranges.
import '@fontsource-variable/literata';
import '@fontsource-variable/source-sans-3';
import '../../src/ui/tokens.css';
import '../../src/ui/base.css';
import { reportedError } from '@rainforest/client/errors';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Reader } from '../../src/reader/reader.tsx';

const book = await (await fetch('/harness/book')).json();
const source = {
  size: book.size,
  async read(offset, length) {
    const response = await fetch(`/harness/range?offset=${offset}&length=${length}`);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    const { code, message } = await response.json();
    throw reportedError(code, message);
  },
};

const root = createRoot(document.querySelector('#root'));
root.render(createElement(Reader, { book, source, onClose: () => root.render('Closed') }));
