import { RainforestError } from '@rainforest/protocol/errors';
import { type Remote, wrap } from 'comlink';
import { carryErrorCodes } from './errors.ts';
import type { Keyring } from './keyring.ts';

let running: { worker: Worker; ready: Promise<Remote<Keyring>> } | undefined;

/** Starts the worker on first use, so that browsing loads no cryptography. */
export function keyring(): Promise<Remote<Keyring>> {
  if (running) return running.ready;
  carryErrorCodes();
  const worker = new Worker(process.env.KEYRING_WORKER as string, { type: 'module' });
  const ready = new Promise<Remote<Keyring>>((resolve, reject) => {
    worker.onmessage = () => {
      worker.onmessage = worker.onerror = null;
      resolve(wrap<Keyring>(worker));
    };
    worker.onerror = () => {
      stopKeyring();
      reject(
        new RainforestError(
          'UNAVAILABLE',
          'Part of this page could not be loaded. Check your connection, then reload it.',
        ),
      );
    };
  });
  running = { worker, ready };
  return ready;
}

/** Ends the worker, and with it every key in memory. */
export function stopKeyring(): void {
  running?.worker.terminate();
  running = undefined;
}
