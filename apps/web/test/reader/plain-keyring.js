// A baseline of the `reading` benchmark, which runs before the real page and takes the place of its worker.
// The page then has no keys, ledger, shelf, sync or second thread, and reads an unencrypted file.
import { serve } from '../../src/session/keys/channel.ts';
import { plainSource } from './plain-source.js';

const keyring = {
  status: () => new Promise(() => undefined),
  loadShelfOpener() {},
  catalogue: {
    follow() {},
    book: () => window.plainBook.book,
    books: () => ({ books: [] }),
    thumbnail: () => null,
  },
  planOpening: () => ({ isKept: true, isOutdated: false, hiddenAmong: 2, fetchSize: 0 }),
  openBook: () => ({ ...plainSource(window.plainBook.file), contentId: window.plainBook.book.id }),
  reading: {
    sync() {},
    kept: () => [],
    overview: () => ({ started: [], list: [] }),
    record: () => ({ position: null, marks: [] }),
  },
};

window.Worker = function () {
  const { port1, port2 } = new MessageChannel();
  serve(keyring, port2);
  port2.postMessage('ready');
  return port1;
};
