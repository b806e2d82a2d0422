import { once } from 'node:events';
import { mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { followWithBackup, startNetwork, type Network } from '@rainforest/infra';
import { reportedIn } from '../output.ts';
import { httpArguments, type HttpOptions, httpsWarning } from './api-options.ts';
import type { Readiness } from './api.ts';
import { type BackupOptions, wantedBackup } from './backup-options.ts';
import { ownCommand, PROGRAMS, shipped } from './shipped.ts';
import { type Cleanup, stopped, untilStopped } from './stopping.ts';

export interface ServeOptions extends HttpOptions, BackupOptions {
  data: string;
  nodeHost: string;
  store?: string;
  /** Runs a stocked library in a temporary folder, in place of `data`. */
  demo?: boolean;
}

const DEMO_KEYS = 'demo-keys.json';
const DEMO_NOTICE =
  'This is a demo: whoever can reach it may enter as its librarian, and it is deleted when it stops.';
const SLOW_START_MS = 20_000;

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
    const api = await startApi(network, options, signal, cleanups);
    if (demo) await Promise.race([stock(api, network), stopped(signal)]);
    if (demo || api.founded) await network.retireSetupCode();

    const link = !api.founded && network.setupCode && `${api.url}/setup/#code=${network.setupCode}`;
    announce(api, data, [
      demo ? DEMO_NOTICE : link && `Found the library with this one-time link: ${link}`,
      httpsWarning(options),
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

/** In a process of its own, so that it can be started again like the nodes. */
async function startApi(
  { folder, store, supervisor }: Network,
  options: ServeOptions,
  signal: AbortSignal,
  cleanups: Cleanup[],
): Promise<Readiness> {
  const places = [`--connection=${folder.connection}`, `--store=${store}`, `--cache=${folder.path('cache')}`];
  if (options.demo) places.push(`--demo-keys=${folder.path(DEMO_KEYS)}`);
  const env = { ...process.env, RAINFOREST_PASSPHRASE: undefined };
  const service = await supervisor.start('api', {
    ...ownCommand('api', ...places, `--sign-for=${folder.root}`, ...httpArguments(options)),
    env,
    speaks: true,
  });
  cleanups.push(() => service.stop());

  const slow = setTimeout(() => {
    progress(`Waiting for the ledger to commit. The API's log is ${folder.log('api')}`);
  }, SLOW_START_MS);
  try {
    const [line] = (await Promise.race([
      once(createInterface(service.child.stdout as Readable), 'line'),
      service.failed.then(async (reason) => {
        throw reportedIn(await readFile(folder.log('api'), 'utf8')) ?? reason;
      }),
      stopped(signal),
    ])) as [string];
    service.keepAlive();
    return JSON.parse(line) as Readiness;
  } finally {
    clearTimeout(slow);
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
