import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { Order } from './wishes.ts';

const PROGRAM = join(import.meta.dirname, 'client-process.ts');

/** A client process, which is started again after a kill and given the same order. */
export class Device {
  readonly #args: string[];
  #isStopped = false;
  #child: ChildProcess | undefined;
  #ready: Promise<unknown> = Promise.resolve();

  constructor(url: string, folder: string) {
    this.#args = [url, folder];
  }

  /** Resolves, once the order is acknowledged, with how often it was tried. */
  async fulfil(order: Order): Promise<number> {
    let tries = 0;
    while (!this.#isStopped) {
      const child = (this.#child ??= this.#start());
      const outcome = await new Promise<string>((resolve) => {
        child.on('message', (message: string) => {
          if (message === 'trying') tries++;
          else if (message !== 'ready') resolve(message);
        });
        child.on('close', (status, signal) => {
          resolve(signal ? 'killed' : `it ended with status ${status}`);
        });
        void this.#ready.then(() => child.send(order, () => undefined));
      });
      child.removeAllListeners('message').removeAllListeners('close');
      if (outcome === 'done') return tries;
      if (outcome !== 'killed') throw new Error(`A client gave up on ${outcome}`);
      // It may have died before it could say that it had begun.
      tries++;
    }
    throw new Error('The run has ended.');
  }

  kill(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  stop(): void {
    this.#isStopped = true;
    this.kill();
  }

  #start(): ChildProcess {
    const child = fork(PROGRAM, this.#args, { execArgv: [] });
    this.#ready = new Promise((resolve) => child.once('message', resolve));
    return child;
  }
}
