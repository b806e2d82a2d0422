import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { finish, flush, UNFINISHED, writeConfig } from './files.ts';
import { CHAINCODES, type Layout } from './layout.ts';
import type { NetworkFile, Organisation } from './network-file.ts';

/**
 * What the ledger calls an organisation's orderer. The name resolves nowhere, and each start maps it to that day's
 * address, so no block pins a port.
 */
export function ordererAlias(organisation: string): { host: string; port: number } {
  return { host: `orderer.${organisation}.invalid`, port: 7050 };
}

/** Makes the identities, the first block and the chaincode packages: all of them once, or none. */
export async function ensureChannel(
  layout: Layout,
  network: NetworkFile,
  fabric: (...args: string[]) => Promise<string>,
): Promise<void> {
  const folder = layout.path('channel');
  if (existsSync(folder)) return;

  const draft = folder + UNFINISHED;
  await rm(draft, { recursive: true, force: true });
  await writeConfig(join(draft, 'configtx.yaml'), { Profiles: { Library: profile(network.organisations) } });
  await Promise.all([
    ...network.organisations.map(({ name }) => fabric('enrol', join(draft, name), name)),
    ...CHAINCODES.map((name) => fabric('package', name, join(draft, `${name}.tar.gz`))),
  ]);
  await fabric('genesis', draft, network.libraryId, join(draft, 'genesis.block'));
  await Promise.all((await readdir(draft, { recursive: true })).map((name) => flush(join(draft, name))));
  await finish(folder);
}

const implicit = (rule: string): object => ({ Type: 'ImplicitMeta', Rule: rule });
const COMMON_POLICIES = {
  Readers: implicit('ANY Readers'),
  Writers: implicit('ANY Writers'),
  Admins: implicit('MAJORITY Admins'),
};

function profile(organisations: Organisation[]): object {
  const endorsement = implicit('MAJORITY Endorsement');
  return {
    Capabilities: { V2_0: true },
    Policies: COMMON_POLICIES,
    Orderer: {
      OrdererType: 'etcdraft',
      Capabilities: { V2_0: true },
      BatchTimeout: '20ms', // A lone transaction waits this long for its block.
      // The largest transaction holds three shelves; transient data does not count.
      BatchSize: { MaxMessageCount: 100, PreferredMaxBytes: '2 MB', AbsoluteMaxBytes: '10 MB' },
      EtcdRaft: {
        Options: { TickInterval: '100ms' }, // A restarted orderer waits 10 to 20 ticks before it leads.
        Consenters: organisations.map(consenter),
      },
      Policies: { ...COMMON_POLICIES, BlockValidation: implicit('ANY Writers') },
      Organizations: organisations.map(({ name }) => {
        const { host, port } = ordererAlias(name);
        return { ...member(name, { Writers: ['orderer'] }), OrdererEndpoints: [`${host}:${port}`] };
      }),
    },
    Application: {
      Capabilities: { V2_5: true },
      Policies: { ...COMMON_POLICIES, Endorsement: endorsement, LifecycleEndorsement: endorsement },
      Organizations: organisations.map(({ name }) =>
        member(name, { Writers: ['admin', 'client'], Endorsement: ['peer'] }),
      ),
    },
  };
}

function consenter({ name }: Organisation): object {
  const { host, port } = ordererAlias(name);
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
