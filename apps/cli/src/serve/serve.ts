import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { followWithBackup, PORT_OFFSETS, startNetwork, type Network } from '@rainforest/infra';
import { failureOf } from '../output.ts';
import { httpArguments, type HttpOptions, httpsWarning } from './api-options.ts';
import type { Readiness } from './api.ts';
import { type BackupOptions, wantedBackup } from './backup-options.ts';
import { type Serving, startVerb } from './own-process.ts';
import { PROGRAMS, shipped } from './shipped.ts';
import { type Cleanup, stopped, untilStopped } from './stopping.ts';

export interface ServeOptions extends HttpOptions, BackupOptions {
  data: string;
  nodeHost: string;
  store?: string;
  /** Runs a stocked library in a temporary folder, in place of `data`. */
  demo?: boolean;
  steward: boolean;
}

const DEMO_KEYS = 'demo-keys.json';
const DEMO_NOTICE =
  'This is a demo: whoever can reach it may enter as its librarian, and it is deleted when it stops.';
const SLOW_START_MS = 20_000;
/** It gets no others, since they may hold the keys to the store and the backups. */
const STEWARD_VARIABLES = ['PATH', 'NODE_OPTIONS', 'NODE_EXTRA_CA_CERTS', 'RAINFOREST_STRIPE_URL'];

/** Runs a library until a signal stops it. It fails only if the library cannot start. */
export function serve(options: ServeOptions): Promise<void> {
  return untilStopped(async (signal, cleanups) => {
    const { demo } = options;
    const backup = await wantedBackup(options);
    const data = demo ? await temporaryFolder(cleanups) : resolve(options.data);
    const network = await startNetwork({ ...options, data, programs: PROGRAMS, signal, log: progress });
    cleanups.push(() => network.stop());
    // It stops after the API, and so has the last write.
    cleanups.push(
      await followWithBackup({ folder: network.folder, programs: PROGRAMS, backup, report: progress }),
    );

    progress('Starting the API');
    const serving = { network, signal, cleanups };
    // The demo's visitors turn its months themselves, and none of them may give it a Stripe key.
    const hasSteward = options.steward && !options.stewardAt && !demo;
    const api = await startApi(serving, options, hasSteward);
    const stewardFailure = hasSteward && (await startSteward(serving, options));
    if (demo) await Promise.race([stock(api, network), stopped(signal)]);
    if (demo || api.founded) await network.retireSetupCode();

    const link = !api.founded && network.setupCode && `${api.url}/setup/#code=${network.setupCode}`;
    announce(api, data, [
      demo ? DEMO_NOTICE : link && `Found the library with this one-time link: ${link}`,
      httpsWarning(options),
      stewardFailure,
    ]);
    await stopped(signal).finally(() => {
      progress('Stopping');
    });
  });
}

async function temporaryFolder(cleanups: Cleanup[]): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-demo-'));
  cleanups.push(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

async function startApi(serving: Serving, options: ServeOptions, hasSteward: boolean): Promise<Readiness> {
  const { folder, store } = serving.network;
  const args = [`--connection=${folder.connection}`, `--store=${store}`, `--cache=${folder.path('cache')}`];
  args.push(`--sign-for=${folder.root}`, ...httpArguments(options));
  if (options.demo) args.push(`--demo-keys=${folder.path(DEMO_KEYS)}`);
  if (hasSteward) {
    args.push(`--steward-at=http://127.0.0.1:${options.port + PORT_OFFSETS.steward}`);
    args.push(`--inner-port=${options.port + PORT_OFFSETS.innerApi}`);
  }
  const slow = setTimeout(() => {
    progress(`Waiting for the ledger to commit. The API's log is ${folder.log('api')}`);
  }, SLOW_START_MS);
  try {
    return (await startVerb(serving, 'api', args, {
      ...process.env,
      RAINFOREST_PASSPHRASE: undefined,
    })) as Readiness;
  } finally {
    clearTimeout(slow);
  }
}

/** Readers must not lose their books for want of a steward, so a failure only resolves with a notice. */
async function startSteward(serving: Serving, { port }: ServeOptions): Promise<string | undefined> {
  const args = [
    `--url=http://127.0.0.1:${port + PORT_OFFSETS.innerApi}`,
    `--data=${serving.network.folder.path('steward')}`,
    `--port=${port + PORT_OFFSETS.steward}`,
  ];
  const env = Object.fromEntries(STEWARD_VARIABLES.map((name) => [name, process.env[name]]));
  try {
    await startVerb(serving, 'steward', args, env);
    return undefined;
  } catch (error) {
    serving.signal.throwIfAborted();
    return `The steward could not start, so no month starts by itself and card payments wait. ${failureOf(error).message}`;
  }
}

async function stock({ url }: Readiness, { setupCode = '', folder }: Network): Promise<void> {
  const { stockDemo } = await import('./demo-library.ts');
  const keys = await stockDemo({ url, setupCode, booksFolder: shipped('demo-books'), log: progress });
  await writeFile(folder.path(`${DEMO_KEYS}.draft`), JSON.stringify(keys));
  await rename(folder.path(`${DEMO_KEYS}.draft`), folder.path(DEMO_KEYS));
}

/** The ready line comes last, so a script that waits for it has seen the rest. */
function announce(api: Readiness, data: string, notices: (string | false | undefined)[]): void {
  console.log(`Data folder: ${data}`);
  console.log(`Fingerprint: ${api.fingerprint}`);
  console.log('The enclave is simulated: whoever controls this machine can read its keys.');
  for (const notice of notices) if (notice) console.log(notice);
  console.log(`Rainforest is ready at ${api.url}`);
}

function progress(step: string): void {
  console.error(`${step}…`);
}
