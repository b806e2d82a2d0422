import { type ChildProcess, fork } from 'node:child_process';

const MAX_SECONDS = 20;
const IDLE_MS = 30_000;
/** In pages of 64 KiB. A thread could not be given this limit, which is why covers are decoded in a process. */
const MAX_WASM_PAGES = 768 * 16;

export interface Job {
  cover: Uint8Array;
  mediaType: string;
}

export type Answer = { thumbnail: Uint8Array } | { failure: string };

/** Decodes one cover at a time, in a process that lives only while there is work. */
export class Thumbnailer {
  readonly #program: string;
  #child: ChildProcess | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(program: string) {
    this.#program = program;
  }

  /** The call before it must have ended. */
  async make(job: Job): Promise<Answer> {
    clearTimeout(this.#idleTimer);
    const child = (this.#child ??= this.#start());
    let timer: NodeJS.Timeout | undefined;
    const answer = await new Promise<Answer>((resolve) => {
      timer = setTimeout(resolve, MAX_SECONDS * 1000, { failure: `It takes over ${MAX_SECONDS} seconds.` });
      child.once('message', resolve).once('answerless', resolve).send(job);
    });
    clearTimeout(timer);
    child.removeAllListeners('message').removeAllListeners('answerless');
    // A failure may have left a decoder in any state.
    if ('failure' in answer) this.stop();
    else {
      this.#idleTimer = setTimeout(() => {
        this.stop();
      }, IDLE_MS);
    }
    return answer;
  }

  stop(): void {
    clearTimeout(this.#idleTimer);
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const child = fork(this.#program, {
      execArgv: [`--wasm-max-mem-pages=${MAX_WASM_PAGES}`],
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const onEnd = (cause: unknown): void => {
      if (this.#child === child) this.stop();
      child.emit('answerless', { failure: `The thumbnailer ended: ${String(cause)}.` });
    };
    return child.on('error', onEnd).on('exit', (status, signal) => {
      onEnd(signal ?? `status ${String(status)}`);
    });
  }
}
