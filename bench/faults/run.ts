// People act at random while processes are killed, answers are dropped and the disk fills. docs/faults.md has the method.
import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Library, Profile, type Session } from '@rainforest/client';
import { folderStore } from '@rainforest/client/node/folder-store';
import { scratchPath } from '../../e2e/support/scratch.js';
import { found, PASSPHRASE, PRICE, whenBack } from '../../e2e/support/sdk.js';
import { type RunningLibrary, withLibrary } from '../support/library.ts';
import { Device } from './device.ts';
import { startLossyProxy } from './lossy-proxy.ts';
import { Model, type Verdict } from './model.ts';
import { seeded, type Wish } from './wishes.ts';

const VICTIMS = ['peer', 'orderer', 'enclave', 'api', 'client'] as const;
const ONE_ANSWER_IN = 50;
const KILLS_PER_FULL_DISK = 10;
const FULL_DISK_MS = 1500;

export interface Plan {
  seed: number;
  kills: number;
  /** At least. They are spread evenly between the kills. */
  actions: number;
  readers: number;
  plantDoubleCharge?: boolean;
}

export interface Outcome extends Verdict {
  kills: number;
  actions: number;
  dropped: number;
  fullDisks: number;
  /** From each kill of a server's process until a write commits. */
  recoveriesMs: number[];
}

interface Cast {
  founder: Session;
  treasurer: Session;
  librarian: Session;
  rotator: Session;
  readers: Session[];
}

export function runFaults(plan: Plan): Promise<Outcome> {
  return withLibrary(async (library) => {
    const folder = scratchPath('devices');
    const cast = await gather(library, folder, plan);
    const drop = seeded(plan.seed, 'drops');
    const proxy = await startLossyProxy(library.url, () => drop(ONE_ANSWER_IN) === 0);
    const model = new Model();
    const crowd = scriptsFor(cast, model, plan).map((next) => ({
      next,
      device: new Device(proxy.url, folder),
    }));
    const devices = crowd.map(({ device }) => device);
    let [isOver, orders, isPlanted] = [false, 0, !plan.plantDoubleCharge];
    const acting = Promise.all(
      crowd.map(async ({ next, device }) => {
        while (!isOver) {
          const wish = next();
          const twice = !isPlanted && wish?.kind === 'pay' && model.balanceOf(wish.by) >= 2 * PRICE;
          isPlanted ||= twice;
          if (wish) model.acknowledge(wish, await device.fulfil({ number: ++orders, wish, twice }));
          else await sleep(20);
        }
      }),
    );
    try {
      const harm = await Promise.race([wreak(library, cast.founder, devices, model, plan), acting]);
      isOver = true;
      await acting;
      const verdict = await model.compare(library.url, cast.founder, cast.readers);
      return { ...(harm as Harm), ...verdict, actions: model.actions, dropped: proxy.dropped };
    } finally {
      isOver = true;
      for (const device of devices) device.stop();
      proxy.stop();
    }
  });
}

async function gather({ url, setupCode }: RunningLibrary, folder: string, plan: Plan): Promise<Cast> {
  const founder = (await found(url, setupCode)).session;
  async function member(roles?: { librarian: boolean; treasurer: boolean }): Promise<Session> {
    const draft = scratchPath('profile');
    const { session } = await new Profile(new Library(url), folderStore(draft)).register({
      name: 'Member',
      passphrase: PASSPHRASE,
    });
    // With it a device unlocks at once, so that the run spends its time on the library.
    writeFileSync(join(draft, 'seed'), session.exportSecret());
    cpSync(draft, join(folder, session.account), { recursive: true });
    if (roles) await founder.members.setRoles(session.account, roles);
    // A payment whose months have ended before it is confirmed is rightly made again. This keeps that out of the count.
    else await founder.members.grantMonths(session.account, 24);
    return session;
  }
  const readers = [];
  while (readers.length < plan.readers) readers.push(await member());
  const asLibrarian = { librarian: true, treasurer: false };
  return {
    founder,
    readers,
    treasurer: await member({ librarian: false, treasurer: true }),
    librarian: await member(asLibrarian),
    rotator: await member(asLibrarian),
  };
}

/** For each device, what its people wish next, if anything. */
function scriptsFor(
  { treasurer, librarian, rotator, readers }: Cast,
  model: Model,
  { seed, actions }: Plan,
): (() => Wish | undefined)[] {
  const chance = (purpose: string): ((below: number) => number) => seeded(seed, purpose);
  const [forDeposits, forBooks] = [chance('deposits'), chance('books')];
  const pick = <Item>(items: Item[], below: (bound: number) => number): Item | undefined =>
    items[below(items.length)];
  const paying = (half: number) => {
    const below = chance(`payments ${half}`);
    return (): Wish | undefined => {
      const able = readers.filter(({ account }, at) => at % 2 === half && model.balanceOf(account) >= PRICE);
      return able.length > 0 ? { kind: 'pay', by: pick(able, below)?.account ?? '' } : undefined;
    };
  };
  let [books, rotations] = [0, 0];
  const actionsPerRotation = Math.min(100, actions / 5);
  return [
    () => ({
      kind: 'deposit',
      by: treasurer.account,
      account: pick(readers, forDeposits)?.account ?? '',
      amount: 500 + forDeposits(3000),
    }),
    paying(0),
    paying(1),
    () => {
      const old = model.titles.length > 0 && forBooks(3) === 0 ? pick(model.titles, forBooks) : undefined;
      return { kind: old ? 'rekey' : 'add', by: librarian.account, title: old ?? `Volume x${++books}x` };
    },
    () => {
      if (model.actions < (rotations + 1) * actionsPerRotation) return undefined;
      rotations++;
      return { kind: 'rotate', by: rotator.account };
    },
  ];
}

type Harm = Pick<Outcome, 'kills' | 'fullDisks' | 'recoveriesMs'>;

async function wreak(
  library: RunningLibrary,
  founder: Session,
  devices: Device[],
  model: Model,
  plan: Plan,
): Promise<Harm> {
  const below = seeded(plan.seed, 'faults');
  const harm: Harm = { kills: 0, fullDisks: 0, recoveriesMs: [] };
  let round: (typeof VICTIMS)[number][] = [];
  while (harm.kills < plan.kills) {
    while (model.actions < (plan.actions * (harm.kills + 1)) / plan.kills) await sleep(20);
    await sleep(below(200));
    if (round.length === 0) round = [...VICTIMS];
    const [victim = 'client'] = round.splice(below(round.length), 1);
    if (victim === 'client') {
      devices[below(devices.length)]?.kill();
    } else {
      const killedAt = performance.now();
      process.kill(library.pids()[victim], 'SIGKILL');
      await whenBack(() => founder.members.invite());
      harm.recoveriesMs.push(performance.now() - killedAt);
    }
    if (++harm.kills % KILLS_PER_FULL_DISK === 1) {
      await withFullDisk(library.pids().api);
      harm.fullDisks++;
      console.error(`${harm.kills} of ${plan.kills} kills, ${model.actions} actions`);
    }
  }
  return harm;
}

/** The kernel then cuts each of the API's files off after a few bytes, as a full disk does. That needs no privilege. */
async function withFullDisk(pid: number): Promise<void> {
  execFileSync('prlimit', [`--pid=${pid}`, '--fsize=100:']);
  await sleep(FULL_DISK_MS);
  execFileSync('prlimit', [`--pid=${pid}`, '--fsize=unlimited:']);
}
