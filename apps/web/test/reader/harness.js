// The page that the tests open: the reader alone, on a book that the test server hands out in ranges.
import './page-styles.js';
import { reportedError } from '@rainforest/protocol/errors';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createElement, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Reader } from '../../src/reader/reader.tsx';

const book = await (await fetch('/harness/book')).json();
const file = { id: book.id, contentId: book.contentId ?? book.id, format: book.format };
const source = {
  size: book.size,
  async read(offset, length) {
    const response = await fetch(`/harness/range?offset=${offset}&length=${length}`);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    const { code, message } = await response.json();
    throw reportedError(code, message);
  },
};

const stored = () => JSON.parse(localStorage.getItem('record')) ?? { position: null, marks: [] };

/** Keeps the record in the browser's storage. `changeRecord` lets a test act as another device. */
function useKeeper() {
  const [record, setRecord] = useState(stored);
  async function change(changes) {
    if (localStorage.getItem('full')) throw reportedError('TOO_LARGE', 'There is no room for more.');
    localStorage.setItem('record', JSON.stringify({ ...stored(), ...changes }));
    setRecord(stored());
  }
  window.changeRecord = change;
  const without = (id) => stored().marks.filter((mark) => mark.id !== id);
  return {
    record,
    error: null,
    savePosition: (position) => change({ position }),
    putMark: (mark) => change({ marks: [...without(mark.id), mark] }),
    saveFindings: (contentId, findings) =>
      change({
        marks: stored().marks.map((mark) => ({ ...mark, found: { [contentId]: findings[mark.id] } })),
      }),
    removeMark: (id) => change({ marks: without(id) }),
  };
}

function Harness() {
  const ways = { onClose: () => root.render('Closed'), onReopen: () => root.render('Reopened') };
  return createElement(Reader, { book, file, source, keeper: useKeeper(), ...ways });
}

const root = createRoot(document.querySelector('#root'));
root.render(createElement(QueryClientProvider, { client: new QueryClient() }, createElement(Harness)));
