// The ledger knows nodes by names that resolve nowhere. Each folder maps them to today's addresses.
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Connection } from './connection.ts';
import { readIfPresent, writeConfig, writeConfigText } from './files.ts';
import { Folder, joinAddress, Layout, type Listening, LOOPBACK, PORT_OFFSETS } from './layout.ts';
import { type NetworkFile, ownName, type Partner } from './network-file.ts';

type Node = 'peer' | 'orderer';

const ALIAS_PORTS = { orderer: 7050, peer: 7051 };
const EVERY_INTERFACE = ['0.0.0.0', '::'];
const PROBE_TIMEOUT_MS = 2000;

export const aliasOf = (node: Node, organisation: string): { host: string; port: number } => ({
  host: `${node}.${organisation}.invalid`,
  port: ALIAS_PORTS[node],
});

export const aliasAddress = (node: Node, organisation: string): string =>
  `${aliasOf(node, organisation).host}:${ALIAS_PORTS[node]}`;

const addressOf = ({ address }: Partner, node: Node): string =>
  joinAddress(address.host, address.port + PORT_OFFSETS[node]);

/** Every organisation as this machine reaches it, its own first. */
export async function sitesOf(layout: Layout, network: NetworkFile): Promise<[Partner, ...Partner[]]> {
  const [{ name }, ...partners] = network.organisations;
  const { nodeHost, port } = layout.listening;
  const address = { host: EVERY_INTERFACE.includes(nodeHost) ? LOOPBACK : nodeHost, port };
  return [
    { name, address, authority: await readFile(layout.tls(name, 'peer').authority, 'utf8') },
    ...partners,
  ];
}

/** Writes what the nodes and the API need to find every organisation. Both notice a change while they run. */
export async function publishAddresses(layout: Layout, network: NetworkFile): Promise<void> {
  const sites = await sitesOf(layout, network);
  const aliases = sites.flatMap((site) =>
    (['peer', 'orderer'] as const).map((node) => [aliasAddress(node, site.name), addressOf(site, node)]),
  );
  await Promise.all([
    writeConfig(layout.path('config', 'listening.json'), layout.listening),
    writeConfig(layout.path('config', 'addresses.json'), Object.fromEntries(aliases)),
    ...sites.map(({ name, authority }) => writeConfigText(layout.authority(name), authority)),
    writeConfig(layout.connection, await apiConnection(layout, network, sites)),
  ]);
}

async function apiConnection(folder: Folder, network: NetworkFile, sites: Partner[]): Promise<Connection> {
  const mspId = ownName(network);
  const readKey = (file: string): Promise<string> =>
    readFile(join(folder.keystore(mspId, 'api'), file), 'utf8');
  const endpoint = (site: Partner, node: Node): Connection['sites'][number]['peer'] => ({
    address: addressOf(site, node),
    serverName: aliasOf(node, site.name).host,
    caCertificate: site.authority,
  });
  const certificate = await readFile(folder.signingCertificate(mspId, 'api'), 'utf8');
  const isHybrid = /\bOU=hybrid\b/.test(new X509Certificate(certificate).subject);
  return {
    format: isHybrid ? 2 : 1,
    channel: network.libraryId,
    mspId,
    certificate,
    privateKey: await readKey('priv_sk'),
    mlDsaSeed: isHybrid ? seedIn(await readKey('ml-dsa.key')) : undefined,
    sites: sites.map((site) => ({ peer: endpoint(site, 'peer'), orderer: endpoint(site, 'orderer') })),
  };
}

/** The seed ends the file's PKCS#8. `checkIdentities` has refused any other form. */
function seedIn(pem: string): string {
  return Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64')
    .subarray(-32)
    .toString('base64');
}

/** Whether that organisation's node, and no other, listens at its address. */
export async function answers({ name, address, authority }: Partner, node: Node): Promise<boolean> {
  const port = address.port + PORT_OFFSETS[node];
  const socket = connect({
    host: address.host,
    port,
    ca: authority,
    servername: aliasOf(node, name).host,
    ALPNProtocols: ['h2'],
  });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return true;
  } catch {
    return false;
  } finally {
    // A connection that is cut before the node has finished its handshake is an error in its log.
    socket
      .on('error', () => undefined)
      .end()
      .destroySoon();
  }
}

/** Undefined unless the folder is being served. A copy of a folder names the original's ports. */
export async function servedLayout(root: string, network: NetworkFile): Promise<Layout | undefined> {
  const folder = new Folder(root);
  const [listening, pids] = await Promise.all([
    readIfPresent(folder.path('config', 'listening.json')),
    readIfPresent(folder.path('pids.json')),
  ]);
  if (!listening || !pids) return undefined;
  const layout = new Layout(root, JSON.parse(listening) as Listening);
  return (await answers((await sitesOf(layout, network))[0], 'peer')) ? layout : undefined;
}

export async function requireServed(root: string, network: NetworkFile): Promise<Layout> {
  const layout = await servedLayout(root, network);
  if (layout) return layout;
  throw new RainforestError(
    'UNAVAILABLE',
    `${root} is not being served. Start it with \`rainforest serve\` first.`,
  );
}
