import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { Administrator } from './administrator.ts';
import { repairLedger } from './blocks/upkeep.ts';
import { checkIdentities, renewIfDue } from './certificates.ts';
import { ensureChannel } from './channel.ts';
import { claimFolder, type Claim } from './data-folder.ts';
import { requireIntact } from './intact.ts';
import { type Folder, Layout, LOOPBACK, type Programs } from './layout.ts';
import { FOLDER_FORMAT, FOUNDER, newNetworkFile, ownName, updateNetworkFile } from './network-file.ts';
import { configureNodes, startNodes } from './nodes.ts';
import { requireFreePorts } from './ports.ts';
import { provisionEnclave, provisionFurtherEnclave } from './provision.ts';
import { keepRenewing } from './renewal.ts';
import { sha256Hex } from './services.ts';
import { settleFolder } from './settle.ts';
import { ensureSetupCode, retireSetupCode } from './setup-code.ts';
import { Supervisor } from './supervisor.ts';

export interface NetworkOptions {
  /** A library's folder, or an empty or missing one for a new library. */
  data: string;
  /** The library's own port, which must be free on `host`. The network takes the ports after it. */
  port: number;
  host?: string;
  /** Where the peer and the orderer listen, for other organisations or copies of the API. */
  nodeHost?: string;
  /** Moves the store there, if it is elsewhere. */
  store?: string;
  /** Makes a new library's nodes sign with ECDSA alone. One that exists stays as it is. */
  classical?: boolean;
  programs: Programs;
  /** Told of each step, and of each process that is started again. */
  log?: (step: string) => void;
  /** Gives up a start that is under way. */
  signal?: AbortSignal;
}

export interface Network {
  libraryId: string;
  folder: Folder;
  /** The store's location. */
  store: string;
  supervisor: Supervisor;
  /** The code that the enclave accepts for founding the library, until `retireSetupCode`. */
  setupCode: string | undefined;
  /** Records that the library is founded, so that no later start has a code. */
  retireSetupCode(): Promise<void>;
  stop(): Promise<void>;
}

function requirePrograms(programs: Programs): void {
  const missing = [programs.fabric, programs.chaincode].find((program) => !existsSync(program));
  if (missing) throw new RainforestError('NOT_FOUND', `${missing} is missing. Build it with: npm run build`);
}

/** Starts a library's peer, orderer and enclave, and keeps them running. After a failure nothing is left running. */
export async function startNetwork(options: NetworkOptions): Promise<Network> {
  const { port, host = LOOPBACK, nodeHost = LOOPBACK, programs, signal, log = () => undefined } = options;
  requirePrograms(programs);
  const layout = new Layout(resolve(options.data), { port, nodeHost });
  const claim = await claimFolder(layout.root, programs.fabric, newNetworkFile(options), () =>
    requireFreePorts(host, layout),
  );
  const supervisor = new Supervisor(layout, claim.processes, log);
  const stop = (): Promise<void> => supervisor.stop().finally(claim.release);
  // Stopping the processes fails the step under way, so the folder is never released while it is written to.
  const halt = (): void => void claim.processes.stop();
  let death: RainforestError | undefined;
  const onDeath = (reason: RainforestError): void => {
    death ??= reason;
    halt();
  };
  signal?.addEventListener('abort', halt);
  try {
    signal?.throwIfAborted();
    return { ...(await bringUp({ layout, claim, supervisor, onDeath }, { ...options, log })), stop };
  } catch (error) {
    await stop();
    signal?.throwIfAborted();
    throw death ?? error;
  } finally {
    signal?.removeEventListener('abort', halt);
  }
}

interface Start {
  layout: Layout;
  claim: Claim;
  supervisor: Supervisor;
  onDeath: (reason: RainforestError) => void;
}

async function bringUp(
  { layout, claim: { network, processes }, supervisor, onDeath }: Start,
  { programs, store: wanted, log }: NetworkOptions & Required<Pick<NetworkOptions, 'log'>>,
): Promise<Omit<Network, 'stop'>> {
  const { libraryId } = network;
  const isFounder = ownName(network) === FOUNDER;
  const isShared = network.organisations.length > 1;

  requireIntact(layout, network);
  const { location: store, leave } = await settleFolder({ folder: layout, network, programs, log }, wanted);
  supervisor.afterStop(leave);
  log('Starting the ledger');
  for (const repair of (await repairLedger(layout, libraryId, programs, processes)).repairs) log(repair);
  await ensureChannel(layout, network, (...args) => processes.run({ program: programs.fabric, args }));
  await checkIdentities(layout, ownName(network), programs);
  await renewIfDue(layout, ownName(network), programs);
  if (network.format < FOLDER_FORMAT)
    await updateNetworkFile(layout.root, (file) => (file.format = FOLDER_FORMAT));
  const setupCode = network.founded || !isFounder ? undefined : await ensureSetupCode(layout);
  const { enclave, registry } = await configureNodes(layout, network, setupCode);
  const nodes = await startNodes(layout, ownName(network), programs, supervisor);
  for (const node of nodes) void node.failed.then(onDeath);

  const admin = new Administrator(layout, network, {
    processes,
    program: programs.fabric,
    onWait: isShared ? log : undefined,
  });
  if (!isFounder && !existsSync(layout.admissionBlock)) {
    await admin.channel.awaitAdmission(() => {
      log(`Waiting for the other organisations to admit ${ownName(network)}`);
    });
  }
  await admin.channel.join();
  await admin.channel.catchUp(() => {
    log('Catching up with the ledger');
  });
  if (network.anchor) await admin.channel.requireAnchor(network.anchor);

  log('Starting the enclave');
  const [isAgreed] = await Promise.all([
    admin.define('library', sha256Hex(await readFile(programs.chaincode)), enclave.packageId),
    admin.define('ercc', '1', registry.packageId),
  ]);
  if (!isAgreed) log('This build becomes the library’s once a majority of its organisations run it');
  else if (isFounder) await provisionEnclave({ libraryId, governorKeyFile: layout.governorKey, admin });
  else await provisionFurtherEnclave(admin);
  for (const node of nodes) node.keepAlive();
  supervisor.afterStop(await keepRenewing({ layout, programs, nodes, setupCode, log }));

  return {
    libraryId,
    folder: layout,
    store,
    supervisor,
    setupCode,
    retireSetupCode: () => retireSetupCode(layout),
  };
}
