import { readFile } from 'node:fs/promises';
import { makePrivateFolder, writeConfig } from './files.ts';
import type { Layout, Programs } from './layout.ts';
import type { NetworkFile } from './network-file.ts';
import { ordererConfig, peerConfig } from './node-config.ts';
import type { Processes } from './processes.ts';
import { installService, sha256Hex, type Service } from './services.ts';

export type Pids = Record<'peer' | 'orderer' | 'enclave', number>;

/** Writes the configuration of the peer, the orderer and the enclave for today's folder and ports. */
export async function configureNodes(
  layout: Layout,
  network: NetworkFile,
  setupCode: string | undefined,
): Promise<{ enclave: Service; registry: Service }> {
  const organisation = network.organisations[0].name;
  const enclave = await installService(layout, organisation, 'library');
  const registry = await installService(layout, organisation, 'ercc');
  const { key, certificate, authority } = layout.tls(organisation, 'enclave');
  await Promise.all([
    makePrivateFolder(layout.path('logs')),
    makePrivateFolder(layout.path('enclave')),
    writeConfig(layout.path('config', 'core.yaml'), peerConfig(layout, organisation)),
    writeConfig(layout.path('config', 'orderer.yaml'), ordererConfig(layout, organisation)),
    writeConfig(layout.path('config', 'enclave.json'), {
      channel: network.libraryId,
      mspId: organisation,
      directory: layout.path('enclave'),
      setupCodeHash: setupCode === undefined ? '' : sha256Hex(setupCode),
      allowSimulated: true,
      tls: { key, certificate, clientCa: authority },
      enclave,
      registry,
    }),
  ]);
  return { enclave, registry };
}

export async function startNodes(layout: Layout, programs: Programs, processes: Processes): Promise<Pids> {
  const start = (name: keyof Pids, program: string, args: string[], env = {}): Promise<number> =>
    processes.start(name, { program, args, env }, layout.log(name));
  const fabricEnv = {
    FABRIC_CFG_PATH: layout.path('config'),
    FABRIC_LOGGING_SPEC: 'warning', // At "info" each transaction writes several lines.
    FABRIC_LOGGING_FORMAT: '%{time:2006-01-02T15:04:05.000Z07:00} %{level} [%{module}] %{message}',
  };
  const [orderer, peer, enclave] = await Promise.all([
    start('orderer', programs.fabric, ['orderer'], fabricEnv),
    // Without a limit, a large rotation takes the peer to a gigabyte.
    start('peer', programs.fabric, ['peer', 'node', 'start'], { ...fabricEnv, GOMEMLIMIT: '200MiB' }),
    start('enclave', programs.chaincode, ['serve', layout.path('config', 'enclave.json')]),
  ]);
  return { peer, orderer, enclave };
}

type Endpoint = Record<'address' | 'serverName' | 'caCertificate', string>;

/** What the API needs to reach the network under its own identity. */
export type Connection = Record<'channel' | 'mspId' | 'certificate' | 'privateKey', string> &
  Record<'peer' | 'orderer', Endpoint>;

export async function apiConnection(layout: Layout, network: NetworkFile): Promise<Connection> {
  const organisation = network.organisations[0].name;
  const read = (...path: string[]): Promise<string> =>
    readFile(layout.identity(organisation, 'api', ...path), 'utf8');
  const caCertificate = await read('tls', 'ca.crt');
  const endpoint = (node: 'peer' | 'orderer'): Endpoint => ({
    address: layout.address(node),
    serverName: `${node}.${organisation}`,
    caCertificate,
  });
  return {
    channel: network.libraryId,
    mspId: organisation,
    certificate: await read('msp', 'signcerts', `api.${organisation}-cert.pem`),
    privateKey: await read('msp', 'keystore', 'priv_sk'),
    peer: endpoint('peer'),
    orderer: endpoint('orderer'),
  };
}
