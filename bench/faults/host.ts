// The run's library, and the harm that its machine can do to it.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { cutShort, flipBit, ordererBlocks, peerBlocks } from '../../e2e/support/ledger-damage.js';
import { whenBack } from '../../e2e/support/sdk.js';
import { COMMAND, launchLibrary, startLibrary } from '../../e2e/support/server.js';
import { FOR_A_CROWD, type RunningLibrary } from '../support/library.ts';

export type Process = 'peer' | 'orderer' | 'enclave' | 'api';
type Served = RunningLibrary & { port: number; stop: (signal?: NodeJS.Signals) => Promise<unknown> };
type Below = (bound: number) => number;

const FULL_DISK_MS = 1500;

const DAMAGE: ((file: string, below: Below) => void)[] = [
  (file, below) => {
    flipBit(file, below(statSync(file).size), below(8));
  },
  (file, below) => {
    cutShort(file, Math.min(statSync(file).size, 1 + below(20_000)));
  },
  (file, below) => {
    appendFileSync(file, Buffer.alloc(1 + below(8192)));
  },
];

/** A peer whose blocks were damaged replays the whole ledger, which takes longer as a run goes on. */
const REPAIR_PATIENCE_MS = 15 * 60_000;

export const whenServed = <Answer>(ask: () => Promise<Answer>): Promise<Answer> =>
  whenBack(ask, REPAIR_PATIENCE_MS) as Promise<Answer>;

function isRunning(pid: number): boolean {
  // An orphan may stay a zombie, which holds nothing.
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'state=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}

export class Host {
  #served: Served;
  /** From each start on damaged blocks until the library is ready. */
  readonly repairsMs: number[] = [];

  private constructor(served: Served) {
    this.#served = served;
  }

  static async start(): Promise<Host> {
    return new Host(await startLibrary({ args: FOR_A_CROWD }));
  }

  get url(): string {
    return this.#served.url;
  }

  get setupCode(): string | undefined {
    return this.#served.setupCode;
  }

  kill(victim: Process): void {
    process.kill(this.#served.pids()[victim], 'SIGKILL');
  }

  /** The kernel then cuts each of the API's files off after a few bytes, as a full disk does. That needs no privilege. */
  async fillDisk(): Promise<void> {
    const pid = `--pid=${this.#served.pids().api}`;
    execFileSync('prlimit', [pid, '--fsize=100:']);
    await sleep(FULL_DISK_MS);
    execFileSync('prlimit', [pid, '--fsize=unlimited:']);
  }

  /** Kills everything, damages the newest blocks of one node, and serves again. Nodes and kinds of damage take turns. */
  async damageBlocks(below: Below): Promise<void> {
    const { data, port } = this.#served;
    const pids = Object.values(this.#served.pids());
    await this.#served.stop('SIGKILL');
    while (pids.some(isRunning)) await sleep(50);
    const turn = this.repairsMs.length;
    const node = turn % 2 === 0 ? 'orderer' : 'peer';
    const file = (node === 'orderer' ? ordererBlocks : peerBlocks)(data);
    if (!file) throw new Error(`The ${node} has no blocks.`);
    DAMAGE[turn % DAMAGE.length]?.(file, below);
    const startedAt = performance.now();
    this.#served = await launchLibrary({ data, port, args: FOR_A_CROWD }).ready;
    this.repairsMs.push(performance.now() - startedAt);
    console.error(`Served again ${Math.round(performance.now() - startedAt)} ms after damage to the ${node}`);
  }

  /** What `rainforest check` still finds damaged. */
  damageLeft(): unknown[] {
    const check = [COMMAND, 'check', '--data', this.#served.data, '--json'];
    const { stdout } = spawnSync(process.execPath, check, { encoding: 'utf8' });
    return (JSON.parse(stdout) as { damaged: unknown[] }).damaged;
  }

  async stop(): Promise<void> {
    await this.#served.stop();
  }
}
