import { resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { answers, publishAddresses, requireServed, servedLayout, sitesOf } from '../addresses.ts';
import { Administrator } from '../administrator.ts';
import type { Layout, Programs } from '../layout.ts';
import { type Address, type NetworkFile, requireNetworkFile, updateNetworkFile } from '../network-file.ts';
import { Processes } from '../processes.ts';

/** Acts on a library beside the `serve` that runs it. */
export async function administer(
  root: string,
  programs: Programs,
): Promise<{ layout: Layout; network: NetworkFile; admin: Administrator }> {
  const network = await requireNetworkFile(root);
  const layout = await requireServed(root, network);
  return {
    layout,
    network,
    admin: new Administrator(layout, network, { processes: new Processes(), program: programs.fabric }),
  };
}

export interface Standing {
  name: string;
  /** Null for a member whose address this organisation lacks. */
  address: Address | null;
  /** Null while the orderers have no majority, and so cannot say. */
  member: boolean | null;
  peer: boolean;
  orderer: boolean;
}

/** Each organisation, this one first, and whether its nodes answer. */
export async function networkStatus(data: string, programs: Programs): Promise<Standing[]> {
  const { layout, network, admin } = await administer(resolve(data), programs);
  const [sites, members] = await Promise.all([
    sitesOf(layout, network),
    admin.channel.members().catch(() => undefined),
  ]);
  const known = sites.map(async (site): Promise<Standing> => {
    const [peer, orderer] = await Promise.all([answers(site, 'peer'), answers(site, 'orderer')]);
    return {
      name: site.name,
      address: site.address,
      member: members?.includes(site.name) ?? null,
      peer,
      orderer,
    };
  });
  const unknown = members?.filter((name) => !sites.some((site) => site.name === name)) ?? [];
  return [
    ...(await Promise.all(known)),
    ...unknown.map((name) => ({ name, address: null, member: true, peer: false, orderer: false })),
  ];
}

/** Records that an organisation has moved. A running library follows at once. */
export async function setAddress(data: string, name: string, address: Address): Promise<void> {
  const root = resolve(data);
  const network = await updateNetworkFile(root, ({ organisations }) => {
    const organisation = organisations.find((known) => known.name === name);
    if (!organisation)
      throw new RainforestError('NOT_FOUND', `This library knows no organisation "${name}".`);
    organisation.address = address;
  });
  const layout = await servedLayout(root, network);
  if (layout) await publishAddresses(layout, network);
}
