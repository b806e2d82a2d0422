import { RainforestError } from '@rainforest/protocol/errors';
import { connect } from './channel.ts';
import type { Keyring } from './keyring.ts';

interface Running {
  worker: Worker;
  ready: Promise<unknown>;
}

let running: Running | undefined;

/** A room that adds actions of its own in `app/worker.ts` names their type. */
export function keyring<Added = unknown>(): Promise<Keyring & Added> {
  return (running ??= start()).ready as Promise<Keyring & Added>;
}

/** The worker starts on first use, so that browsing loads no cryptography. */
function start(): Running {
  const worker = new Worker(process.env.NEXT_PUBLIC_KEYRING_WORKER as string, { type: 'module' });
  const ready = new Promise((resolve, reject) => {
    worker.onmessage = () => {
      worker.onmessage = worker.onerror = null;
      resolve(connect(worker));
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
  return { worker, ready };
}

/** Ends the worker, and with it every key in memory. */
export function stopKeyring(): void {
  running?.worker.terminate();
  running = undefined;
}
