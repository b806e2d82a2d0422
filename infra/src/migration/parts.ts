// Brings one part of an organisation to a state. Each can be repeated, whatever an interruption has left.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { answers, publishAddresses, sitesOf } from '../addresses.ts';
import type { Trust } from '../certificates.ts';
import { type ChannelClient, majorityOf } from '../channel-client.ts';
import type { Layout } from '../layout.ts';
import { requireNetworkFile } from '../network-file.ts';
import { CommandError } from '../processes.ts';
import type { Part, State } from './steps.ts';

type Node = 'peer' | 'orderer';

/** An API looks at its connection.json, and for a peer that has gone, twice a second. */
const API_NOTICES_MS = 1500;

export interface Site {
  layout: Layout;
  channel: ChannelClient;
}

export async function pidsOf(layout: Layout): Promise<Partial<Record<Node | 'api', number>>> {
  return JSON.parse(await readFile(layout.path('pids.json'), 'utf8')) as Record<string, number>;
}

export async function bring(site: Site, part: Part, { trust, nodes, clients }: State): Promise<void> {
  if (part === 'channel') return retrust(site, trust);
  const { layout, channel } = site;
  const { organisation, tool } = channel;
  const isNode = part === 'peer' || part === 'orderer';
  if (isNode) await awaitOthers(site, part);
  const folder = layout.path('channel', organisation);
  await tool.run('certify', folder, organisation, part, trust, isNode ? nodes : clients);
  if (isNode) await restart(site, part);
  if (part === 'api') await publishAddresses(layout, await requireNetworkFile(layout.root));
  if (part === 'api' || part === 'peer') await sleep(API_NOTICES_MS);
}

/** Ends only once its own nodes have the change: an orderer signs even earlier blocks with its present certificate. */
async function retrust({ layout, channel }: Site, trust: Trust): Promise<void> {
  const { organisation, tool } = channel;
  const work = await mkdtemp(layout.path('config', 'migration-'));
  const [block, update] = [join(work, 'config.block'), join(work, 'update.tx')];
  try {
    await tool.persist('change the channel’s configuration', async () => {
      if ((await channel.fetch('config', block)).trusts[organisation] === trust) return;
      await tool.run('retrust', block, layout.path('channel', organisation), organisation, trust, update);
      await channel.update(update);
      throw new CommandError('the change has not been committed');
    });
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  await channel.catchUp();
}

/** Where the others can make a majority, a node is not taken down until they do. */
async function awaitOthers({ layout, channel }: Site, node: Node): Promise<void> {
  await channel.tool.persist(`restart the ${node} without stopping the library`, async () => {
    const members = await channel.members();
    if (members.length - 1 < majorityOf(members)) return;
    const [, ...others] = await sitesOf(layout, await requireNetworkFile(layout.root));
    const up = await Promise.all(
      others.map(async (other) => members.includes(other.name) && answers(other, node)),
    );
    if (up.filter(Boolean).length < majorityOf(members))
      throw new CommandError(`too few of the other organisations’ ${node}s answer`);
  });
}

/** `serve` starts it again. */
async function restart({ layout, channel }: Site, node: Node): Promise<void> {
  const before = (await pidsOf(layout))[node];
  try {
    if (before) process.kill(before, 'SIGTERM');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
  await channel.tool.persist(`restart the ${node}`, async () => {
    if ((await pidsOf(layout))[node] === before) throw new CommandError('it has not started again');
  });
  await channel.catchUp();
}
