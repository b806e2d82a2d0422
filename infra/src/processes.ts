import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { RainforestError } from '@rainforest/protocol/errors';

const STOP_GRACE_MS = 5000;

// The shell becomes the program, and leaves behind a watcher of its input. That pipe closes when this
// process ends, even by SIGKILL, and the watcher then kills its process group: itself and the program.
const TETHER = 'umask 077; exec 4<&0; (read -r _ <&4; kill -KILL 0) >&- 2>&- & exec "$@" </dev/null 4<&-';

// While a Go program is busy, a thread of its runtime wakes every 20 µs. Timers are dear on a virtual machine, where that
// took a tenth of the processor. Linux lets a process allow its timers to be 1 ms late; elsewhere this does nothing.
const LAX_TIMERS = '{ echo 1000000 >/proc/self/timerslack_ns; } 2>&-;';

export interface Command {
  program: string;
  args: string[];
  /** The whole environment: Fabric lets any CORE_ or ORDERER_ variable override its configuration. */
  env?: NodeJS.ProcessEnv;
  /** For a service: its standard output is the caller's to read, and stays out of its log. */
  speaks?: boolean;
}

/** A program ended with a failure. The message is its own last word. */
export class CommandError extends Error {}

/** Starts programs that cannot outlive this process. Each shares the data folder's lock, if any, as descriptor 3. */
export class Processes {
  readonly #lock: number | 'ignore';
  readonly #running = new Set<ChildProcess>();
  #stopped = false;

  constructor(lockDescriptor?: number) {
    this.#lock = lockDescriptor ?? 'ignore';
  }

  start(command: Command, logFile: string): ChildProcess {
    const log = openSync(logFile, 'a', 0o600);
    try {
      return this.#spawn(command, command.speaks ? 'pipe' : log, log);
    } finally {
      closeSync(log);
    }
  }

  /** Runs a command to its end, and returns what it printed. */
  async run(command: Command): Promise<string> {
    const child = this.#spawn(command, 'pipe', 'pipe');
    const [output, errors] = await Promise.all([
      text(child.stdout as Readable),
      text(child.stderr as Readable),
      once(child, 'exit'),
    ]);
    if (child.exitCode === 0) return output;
    throw new CommandError(/^Error: (.*)/m.exec(errors)?.[1] ?? errors.trim());
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#running].map(terminate));
  }

  #spawn(
    { program, args, env = {} }: Command,
    output: number | 'pipe',
    errors: number | 'pipe',
  ): ChildProcess {
    if (this.#stopped) throw new RainforestError('UNAVAILABLE', 'The network has stopped.');
    const child = spawn('/bin/sh', ['-c', LAX_TIMERS + TETHER, 'sh', program, ...args], {
      env,
      stdio: ['pipe', output, errors, this.#lock],
      detached: true, // A group of its own, which the watcher kills and a terminal's Ctrl-C does not reach.
    });
    child.once('exit', () => this.#running.delete(child));
    if (child.pid !== undefined) this.#running.add(child);
    return child;
  }
}

export async function terminate(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const force = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS);
  child.kill('SIGTERM');
  await once(child, 'exit');
  clearTimeout(force);
}
