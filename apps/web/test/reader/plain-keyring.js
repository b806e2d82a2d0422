// A baseline of the `reading` benchmark, which runs before the real page and takes the place of its worker.
// The page then has no keys, ledger, shelf, sync or second thread, and reads an unencrypted file.
import { expose, proxy } from 'comlink';
import { plainSource } from './plain-source.js';

const keyring = {
  status: () => new Promise(() => undefined),
  reading: {
    prepare() {},
    sync() {},
    kept: () => [],
    overview: () => ({ started: [], list: [] }),
    record: () => ({ position: null, marks: [] }),
    openBook: () => proxy(plainSource(window.plainBook.file)),
  },
};

window.Worker = function () {
  const { port1, port2 } = new MessageChannel();
  expose(keyring, port2);
  port2.postMessage('ready');
  return port1;
};
