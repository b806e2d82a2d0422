import { availableParallelism } from 'node:os';
import { publishAddresses } from './addresses.ts';
import { makePrivateFolder, writeConfig } from './files.ts';
import type { Identity, Layout, Programs } from './layout.ts';
import type { NetworkFile } from './network-file.ts';
import { ordererConfig, peerConfig } from './node-config.ts';
import { installService, sha256Hex, type ChaincodeService } from './services.ts';
import type { Service, Supervisor } from './supervisor.ts';

/** Writes the configuration of the peer, the orderer and the enclave for today's folder and ports. */
export async function configureNodes(
  layout: Layout,
  network: NetworkFile,
  setupCode: string | undefined,
): Promise<{ enclave: ChaincodeService; registry: ChaincodeService }> {
  const organisation = network.organisations[0].name;
  const enclave = await installService(layout, organisation, 'library');
  const registry = await installService(layout, organisation, 'ercc');
  const { key, certificate, authority } = layout.tls(organisation, 'enclave');
  await Promise.all([
    publishAddresses(layout, network),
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

export function startNodes(
  layout: Layout,
  organisation: string,
  programs: Programs,
  supervisor: Supervisor,
): Promise<Service[]> {
  const envOf = (node: Identity): NodeJS.ProcessEnv => ({
    RAINFOREST_KEYSTORE: layout.keystore(organisation, node),
    FABRIC_CFG_PATH: layout.path('config'),
    FABRIC_LOGGING_SPEC: 'warning', // At "info" each transaction writes several lines.
    FABRIC_LOGGING_FORMAT: 'json',
  });
  return Promise.all([
    supervisor.start('orderer', {
      program: programs.fabric,
      args: ['orderer', layout.path('ledger', 'orderer', 'wal')],
      env: envOf('orderer'),
    }),
    // Without a limit, a large rotation takes the peer to a gigabyte. At a third of this one, the peer of a large
    // library spends most of its time collecting garbage.
    supervisor.start('peer', {
      program: programs.fabric,
      args: ['peer', 'node', 'start'],
      env: { ...envOf('peer'), GOMEMLIMIT: '600MiB', GOGC: '200' },
    }),
    supervisor.start('enclave', {
      program: programs.chaincode,
      args: ['serve', layout.path('config', 'enclave.json')],
      // It mostly waits for the peer, one key at a time. With a thread for every core, each wait also wakes an idle one.
      env: { GOMAXPROCS: String(Math.ceil(availableParallelism() / 2)) },
    }),
  ]);
}
