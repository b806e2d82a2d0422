import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BlockReader, connectLedger, startApi, type Api } from '@rainforest/api';
import type { DemoKeys } from '@rainforest/client/demo';
import { startNetwork, type Network } from '@rainforest/infra';
import { stockDemo } from './demo-library.ts';

export interface ServeOptions {
  data: string;
  port: number;
  host: string;
  rateLimit: number;
  trustProxy?: string[];
  allowOrigin?: string[];
  /** Runs a stocked library in a temporary folder, in place of `data`. */
  demo?: boolean;
}

type Cleanup = () => Promise<void> | void;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const DEMO_NOTICE =
  'This is a demo: whoever can reach it may enter as its librarian, and it is deleted when it stops.';

/** Runs a library until a signal stops it. It fails if the library cannot start, or if one of its processes ends. */
export async function serve(options: ServeOptions): Promise<void> {
  process.umask(0o077);

  const stopping = new AbortController();
  const stop = (): void => {
    stopping.abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const cleanups: Cleanup[] = [];
  try {
    const data = options.demo ? await temporaryFolder(cleanups) : resolve(options.data);
    await run({ ...options, data }, stopping.signal, cleanups);
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

async function temporaryFolder(cleanups: Cleanup[]): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-demo-'));
  cleanups.push(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

async function run(
  { data, port, host, demo, rateLimit, trustProxy, allowOrigin }: ServeOptions,
  signal: AbortSignal,
  cleanups: Cleanup[],
): Promise<void> {
  const stopped = once(signal, 'abort');
  const programs = {
    fabric: shipped('bin/rainforest-fabric'),
    chaincode: shipped('bin/rainforest-chaincode'),
  };
  const network = await startNetwork({ data, port, host, programs, signal, log: progress });
  cleanups.push(() => network.stop());
  const ended = Promise.race([stopped.then(() => undefined), network.exited]);

  const pidsFile = join(data, 'pids.json');
  await writeFile(pidsFile, `${JSON.stringify({ api: process.pid, ...network.pids })}\n`);
  cleanups.push(() => rm(pidsFile, { force: true }));

  progress('Starting the API');
  const ledger = connectLedger(network.connection);
  cleanups.push(() => {
    ledger.close();
  });
  let offerKeys!: (keys: DemoKeys) => void;
  const keys = new Promise<DemoKeys>((resolve) => (offerKeys = resolve));
  const starting = startApi({
    ledger,
    libraryId: network.libraryId,
    storeDirectory: join(data, 'store'),
    cacheDirectory: join(data, 'cache'),
    webDirectory: shipped('web'),
    explorerDirectory: shipped('explorer'),
    host,
    port,
    rateLimit,
    trustedProxies: trustProxy,
    allowedOrigins: allowOrigin,
    demo: demo ? { keys, blocks: new BlockReader(ledger, network.connection.channel) } : undefined,
  });
  const api = await Promise.race([starting, ended.then(() => undefined)]);
  if (api) {
    cleanups.push(() => api.close());
    if (demo) {
      const stocked = await Promise.race([stock(api, network), ended.then(() => undefined)]);
      if (stocked) {
        offerKeys(stocked);
        announce(api, data, DEMO_NOTICE);
      }
    } else {
      if (api.founded) await network.retireSetupCode();
      const link = !api.founded && network.setupCode && `${api.url}/setup/#code=${network.setupCode}`;
      announce(api, data, link ? `Found the library with this one-time link: ${link}` : undefined);
    }
  } else {
    starting.then((late) => late.close()).catch(() => undefined);
  }

  const failure = await ended;
  if (failure) throw failure;
  progress('Stopping');
}

async function stock({ url }: Api, network: Network): Promise<DemoKeys> {
  const site = { url, setupCode: network.setupCode ?? '', booksFolder: shipped('demo-books'), log: progress };
  const keys = await stockDemo(site);
  await network.retireSetupCode();
  return keys;
}

/** The ready line comes last, so a script that waits for it has seen the rest. */
function announce(api: Api, data: string, notice: string | undefined): void {
  console.log(`Data folder: ${data}`);
  console.log(`Fingerprint: ${api.fingerprint}`);
  console.log('The enclave is simulated: whoever controls this machine can read its keys.');
  if (notice) console.log(notice);
  console.log(`Rainforest is ready at ${api.url}`);
}

function progress(step: string): void {
  console.error(`${step}…`);
}

/** A path in dist/, where this module runs from lib/. */
function shipped(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
