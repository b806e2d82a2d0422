import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, rm, stat, truncate } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import { writeConfig } from './files.ts';
import type { Folder } from './layout.ts';
import { type Command, type Processes, terminate } from './processes.ts';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;
/** A process that ends sooner is taken to be failing at its start, and waits twice as long as last time. */
const STEADY_MS = 5000;
const MAX_LOG_BYTES = 10 * 2 ** 20;
const LOG_CHECK_MS = 60_000;

export interface Service {
  /** The first process. */
  child: ChildProcess;
  /** Resolves, with the reason, if that process ends before `keepAlive`. */
  failed: Promise<RainforestError>;
  /** From now on it is started again whenever it ends. */
  keepAlive(): void;
  /** Ends the process that is kept alive, so that a new one reads its files again. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** Keeps a library's processes running, their ids in pids.json, and their logs within bounds. */
export class Supervisor {
  readonly pids: Record<string, number> = {};
  readonly #folder: Folder;
  readonly #processes: Processes;
  readonly #report: (event: string) => void;
  readonly #services: Service[] = [];
  readonly #lastTasks: (() => Promise<void>)[] = [];
  readonly #trimming = setInterval(() => void this.#trimLogs(), LOG_CHECK_MS).unref();
  #recording: Promise<unknown> = Promise.resolve();

  constructor(folder: Folder, processes: Processes, report: (event: string) => void) {
    this.#folder = folder;
    this.#processes = processes;
    this.#report = report;
  }

  async start(name: string, command: Command): Promise<Service> {
    const stopping = new AbortController();
    let isKeptAlive = false;
    let restarted: ChildProcess | undefined;
    let { child, ended } = await this.#spawn(name, command);
    const watch = async (): Promise<RainforestError> => {
      for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        const startedAt = performance.now();
        const event = `The ${name} stopped (${await ended}). Its log is ${this.#folder.log(name)}.`;
        stopping.signal.throwIfAborted();
        if (!isKeptAlive) return new RainforestError('UNAVAILABLE', event);
        if (child !== restarted) this.#report(`${event} Starting it again`);
        if (performance.now() - startedAt > STEADY_MS) pause = FIRST_PAUSE_MS;
        await sleep(pause, undefined, stopping);
        ({ child, ended } = await this.#spawn(name, command).catch((error: unknown) => ({
          child,
          ended: Promise.resolve(String(error)),
        })));
        child.stdout?.resume();
      }
    };
    const service: Service = {
      child,
      failed: new Promise((resolve) => {
        watch().then(resolve, () => undefined);
      }),
      keepAlive: () => {
        isKeptAlive = true;
      },
      restart: () => terminate((restarted = child)),
      stop: () => {
        stopping.abort();
        return terminate(child);
      },
    };
    this.#services.push(service);
    return service;
  }

  /** The tasks run once the processes have ended, last first. */
  afterStop(task: () => Promise<void>): void {
    this.#lastTasks.unshift(task);
  }

  async stop(): Promise<void> {
    clearInterval(this.#trimming);
    await Promise.all([...this.#services.map((service) => service.stop()), this.#processes.stop()]);
    for (const task of this.#lastTasks.splice(0)) await task();
    await this.#recording;
    await rm(this.#folder.path('pids.json'), { force: true });
  }

  async #spawn(name: string, command: Command): Promise<{ child: ChildProcess; ended: Promise<string> }> {
    const child = this.#processes.start(command, this.#folder.log(name));
    const ended = new Promise<string>((resolve) =>
      child.once('exit', (status, signal) => {
        resolve(signal ?? `status ${String(status)}`);
      }),
    );
    await once(child, 'spawn');
    this.pids[name] = child.pid as number;
    // A full disk must not keep a process from running.
    this.#recording = this.#recording
      .then(() => writeConfig(this.#folder.path('pids.json'), this.pids))
      .catch(() => undefined);
    await this.#recording;
    return { child, ended };
  }

  /** The processes append, so a log can be cut under them. */
  async #trimLogs(): Promise<void> {
    for (const log of Object.keys(this.pids).map((name) => this.#folder.log(name))) {
      if (((await stat(log).catch(() => undefined))?.size ?? 0) <= MAX_LOG_BYTES) continue;
      await copyFile(log, `${log}.1`).catch(() => undefined);
      await truncate(log).catch(() => undefined);
    }
  }
}
