import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { aliasAddress, aliasOf } from './addresses.ts';
import { finish, flush, UNFINISHED, writeConfig } from './files.ts';
import { CHAINCODES, type Folder } from './layout.ts';
import { FOUNDER, LAST_STEP, type NetworkFile, ownName } from './network-file.ts';

/** Makes the identities, the chaincode packages and a founder's first block: all of them once, or none. */
export async function ensureChannel(
  data: Folder,
  network: NetworkFile,
  fabric: (...args: string[]) => Promise<string>,
): Promise<void> {
  const folder = data.path('channel');
  if (existsSync(folder)) return;

  const [draft, organisation] = [folder + UNFINISHED, ownName(network)];
  const kind = network.migration.done === LAST_STEP ? 'hybrid' : 'classical';
  await rm(draft, { recursive: true, force: true });
  await writeProfile(draft, organisation);
  await Promise.all([
    fabric('enrol', join(draft, organisation), organisation, kind),
    ...CHAINCODES.map((name) => fabric('package', name, join(draft, `${name}.tar.gz`))),
  ]);
  if (organisation === FOUNDER)
    await fabric('genesis', draft, network.libraryId, join(draft, 'genesis.block'));
  await Promise.all((await readdir(draft, { recursive: true })).map((name) => flush(join(draft, name))));
  await finish(folder);
}

/** Describes a channel of one organisation, whose certificates lie beside the file. A newcomer's part is cut from such a one. */
export function writeProfile(folder: string, organisation: string): Promise<void> {
  return writeConfig(join(folder, 'configtx.yaml'), { Profiles: { Library: profile(organisation) } });
}

const implicit = (rule: string): object => ({ Type: 'ImplicitMeta', Rule: rule });
const COMMON_POLICIES = {
  Readers: implicit('ANY Readers'),
  Writers: implicit('ANY Writers'),
  Admins: implicit('MAJORITY Admins'),
};

function profile(name: string): object {
  const endorsement = implicit('MAJORITY Endorsement');
  return {
    Capabilities: { V2_0: true },
    Policies: COMMON_POLICIES,
    Orderer: {
      OrdererType: 'etcdraft',
      Capabilities: { V2_0: true },
      BatchTimeout: '20ms', // A lone transaction waits this long for its block.
      // A transaction over the preferred size gets a block to itself. The largest has 6 MiB.
      BatchSize: { MaxMessageCount: 100, PreferredMaxBytes: '2 MB', AbsoluteMaxBytes: '20 MB' },
      EtcdRaft: {
        // A restarted orderer waits 10 to 20 ticks before it leads.
        Options: { TickInterval: '100ms', SnapshotIntervalSize: '4 MB' },
        Consenters: [consenter(name)],
      },
      Policies: { ...COMMON_POLICIES, BlockValidation: implicit('ANY Writers') },
      Organizations: [
        { ...member(name, { Writers: ['orderer'] }), OrdererEndpoints: [aliasAddress('orderer', name)] },
      ],
    },
    Application: {
      Capabilities: { V2_5: true },
      Policies: { ...COMMON_POLICIES, Endorsement: endorsement, LifecycleEndorsement: endorsement },
      Organizations: [member(name, { Writers: ['admin', 'client'], Endorsement: ['peer'] })],
    },
  };
}

function consenter(name: string): object {
  const { host, port } = aliasOf('orderer', name);
  const certificate = join(name, 'orderer', 'tls', 'server.crt');
  return { Host: host, Port: port, ClientTLSCert: certificate, ServerTLSCert: certificate };
}

function member(name: string, rolesByPolicy: Record<string, string[]>): object {
  const policies = Object.entries({ Readers: ['member'], Admins: ['admin'], ...rolesByPolicy }).map(
    ([policy, roles]): [string, object] => [
      policy,
      { Type: 'Signature', Rule: `OR(${roles.map((role) => `'${name}.${role}'`).join(', ')})` },
    ],
  );
  return { Name: name, ID: name, MSPDir: join(name, 'msp'), Policies: Object.fromEntries(policies) };
}
