// A baseline of the `reading` benchmark: the reader alone, on an unencrypted file, with no account, router or worker.
import './page-styles.js';
import { buffered } from '@rainforest/protocol/stored';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Reader } from '../../src/reader/reader.tsx';
import { plainSource } from './plain-source.js';

const { book, file } = window.plainBook;
const version = { id: book.id, contentId: book.id, format: book.format };
const keeper = { record: { position: null, marks: [] }, error: null };
const root = createRoot(document.querySelector('#root'));
// Buffered as the real page's is: a request for each of an archive's small reads would slow the baseline.
const source = buffered(plainSource(file));
const open = () => root.render(createElement(Reader, { book, file: version, source, keeper }));
root.render(createElement('button', { onClick: open }, 'Read'));
