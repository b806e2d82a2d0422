import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RainforestError } from '@rainforest/client/errors';
import { Administrator } from './administrator.ts';
import { ensureChannel } from './channel.ts';
import { claimFolder, type Claim } from './data-folder.ts';
import { requireIntact } from './intact.ts';
import { Layout, LOOPBACK, type Programs } from './layout.ts';
import { apiConnection, configureNodes, startNodes, type Connection, type Pids } from './nodes.ts';
import { requireFreePorts } from './ports.ts';
import { provisionEnclave } from './provision.ts';
import { sha256Hex } from './services.ts';
import { ensureSetupCode, retireSetupCode } from './setup-code.ts';

export interface NetworkOptions {
  /** A library's folder, or an empty or missing one for a new library. */
  data: string;
  /** The library's own port, which must be free on `host`. The network takes the ports after it. */
  port: number;
  host?: string;
  programs: Programs;
  /** Told of each step. */
  log?: (step: string) => void;
  /** Gives up a start that is under way. */
  signal?: AbortSignal;
}

export interface Network {
  libraryId: string;
  connection: Connection;
  pids: Pids;
  /** The code that the enclave accepts for founding the library, until `retireSetupCode`. */
  setupCode: string | undefined;
  /** Records that the library is founded, so that no later start has a code. */
  retireSetupCode(): Promise<void>;
  /** Resolves, with the reason, if a process ends before `stop`. */
  exited: Promise<RainforestError>;
  stop(): Promise<void>;
}

/** Starts a library's peer, orderer and enclave. After a failure nothing is left running. */
export async function startNetwork(options: NetworkOptions): Promise<Network> {
  const { port, host = LOOPBACK, programs, signal } = options;
  const missing = [programs.fabric, programs.chaincode].find((program) => !existsSync(program));
  if (missing) throw new RainforestError('NOT_FOUND', `${missing} is missing. Build it with: npm run build`);

  const layout = new Layout(resolve(options.data), port);
  const claim = await claimFolder(layout.root, programs.fabric, () => requireFreePorts(host, port));
  // Stopping the processes fails the step under way, so the folder is never released while it is written to.
  const halt = (): void => void claim.processes.stop();
  let starting = true;
  let death: RainforestError | undefined;
  void claim.processes.exited.then((reason) => {
    death = reason;
    if (starting) halt();
  });
  signal?.addEventListener('abort', halt);
  try {
    signal?.throwIfAborted();
    return await bringUp(layout, claim, options);
  } catch (error) {
    await claim.release();
    signal?.throwIfAborted();
    throw death ?? error;
  } finally {
    starting = false;
    signal?.removeEventListener('abort', halt);
  }
}

async function bringUp(layout: Layout, claim: Claim, { programs, log }: NetworkOptions): Promise<Network> {
  const { network, processes } = claim;
  const { libraryId } = network;

  requireIntact(layout, network);
  log?.('Starting the ledger');
  await ensureChannel(layout, network, (...args) => processes.run({ program: programs.fabric, args }));
  const setupCode = network.founded ? undefined : await ensureSetupCode(layout);
  const { enclave, registry } = await configureNodes(layout, network, setupCode);
  const pids = await startNodes(layout, programs, processes);
  const measurement = sha256Hex(await readFile(programs.chaincode));
  const admin = new Administrator(layout, network, processes, programs.fabric);
  await admin.joinChannel();

  log?.('Starting the enclave');
  await Promise.all([
    admin.define('library', measurement, enclave.packageId),
    admin.define('ercc', '1', registry.packageId),
  ]);
  await provisionEnclave({ libraryId, governorKeyFile: layout.path('governor.key'), admin });

  return {
    libraryId,
    connection: await apiConnection(layout, network),
    pids,
    setupCode,
    retireSetupCode: () => retireSetupCode(layout, network),
    exited: processes.exited,
    stop: claim.release,
  };
}
