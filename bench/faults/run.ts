// People act at random while processes are killed, answers are dropped and the disk fails. docs/specifications/fault-run.md has the method.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '@rainforest/client';
import { scratchPath } from '../../e2e/support/scratch.js';
import { PRICE, whenBack } from '../../e2e/support/sdk.js';
import { gather, scriptsFor } from './cast.ts';
import { Device } from './device.ts';
import { editTogether } from './editors.ts';
import { forget } from './forgetful.ts';
import { Host } from './host.ts';
import { startLossyProxy } from './lossy-proxy.ts';
import { Model, type Verdict } from './model.ts';
import { type Plan, seeded } from './wishes.ts';

const VICTIMS = ['peer', 'orderer', 'enclave', 'api', 'client'] as const;
const ONE_ANSWER_IN = 50;
/** The disk fills once, and is damaged once, in this many kills. */
const KILLS_PER_SPELL = 10;

interface Harm {
  kills: number;
  fullDisks: number;
  /** From each kill of a server's process until a write commits. */
  recoveriesMs: number[];
}

export interface Outcome extends Verdict, Harm {
  actions: number;
  dropped: number;
  /** Writes whose outcome never reached their author, who did not try again. */
  abandoned: number;
  /** Made two at a time, from two devices. */
  edits: number;
  /** For each time that one node's blocks were damaged, how long the next start took. */
  repairsMs: number[];
}

export async function runFaults(plan: Plan): Promise<Outcome> {
  const host = await Host.start();
  try {
    return await runOn(host, plan);
  } finally {
    await host.stop();
  }
}

async function runOn(host: Host, plan: Plan): Promise<Outcome> {
  const [folder, model, ending] = [scratchPath('devices'), new Model(), new AbortController()];
  const { url } = host;
  const cast = await gather(host, folder, model, plan);
  const drop = seeded(plan.seed, 'drops');
  const proxy = await startLossyProxy(url, () => (drop(ONE_ANSWER_IN) === 0 ? 'answer' : 'nothing'));
  const crowd = scriptsFor(cast, model, plan).map((next) => ({
    next,
    device: new Device(proxy.url, folder),
  }));
  const devices = crowd.map(({ device }) => device);
  let [orders, isPlanted] = [0, !plan.plantFaults];
  const acting = Promise.all([
    editTogether(url, { ...cast.editors, lossyUrl: proxy.url }, model, ending.signal),
    Promise.all(cast.forgetful.map((person) => forget(url, person, model, ending.signal))),
    ...crowd.map(async ({ next, device }) => {
      while (!ending.signal.aborted) {
        const wish = next();
        const twice = !isPlanted && wish?.kind === 'pay' && model.balanceOf(wish.by) >= 2 * PRICE;
        isPlanted ||= twice;
        if (wish) model.acknowledge(wish, await device.fulfil({ number: ++orders, wish, twice }));
        else await sleep(20);
      }
    }),
  ]);
  try {
    const harm = (await Promise.race([wreak(host, cast.founder, devices, model, plan), acting])) as Harm;
    ending.abort();
    const [edits, abandoned] = await acting;
    for (const damage of host.damageLeft()) model.note('unreadable', 1, JSON.stringify(damage));
    const members = [...cast.readers, ...cast.forgetful.map(({ session }) => session)];
    return {
      ...harm,
      ...(await model.compare(url, cast.founder, members)),
      actions: model.actions,
      dropped: proxy.dropped,
      abandoned: abandoned.reduce((sum, count) => sum + count),
      edits,
      repairsMs: host.repairsMs,
    };
  } finally {
    ending.abort();
    for (const device of devices) device.stop();
    proxy.stop();
  }
}

async function wreak(
  host: Host,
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
      host.kill(victim);
      await whenBack(() => founder.members.invite({ idempotencyKey: `after kill ${harm.kills}` }));
      harm.recoveriesMs.push(performance.now() - killedAt);
    }
    const turn = ++harm.kills % KILLS_PER_SPELL;
    if (turn === KILLS_PER_SPELL / 2) await host.damageBlocks(below);
    if (turn === 1) {
      await host.fillDisk();
      harm.fullDisks++;
      console.error(`${harm.kills} of ${plan.kills} kills, ${model.actions} actions`);
    }
  }
  return harm;
}
