import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connectLedger, startApi } from '@rainforest/api';
import { startNetwork, type Network } from '@rainforest/infra';

export interface ServeOptions {
  data: string;
  port: number;
  host: string;
}

type Cleanup = () => Promise<void> | void;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
    await run({ ...options, data: resolve(options.data) }, stopping.signal, cleanups);
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

async function run(
  { data, port, host }: ServeOptions,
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
  const starting = startApi({
    ledger,
    libraryId: network.libraryId,
    storeDirectory: join(data, 'store'),
    cacheDirectory: join(data, 'cache'),
    webDirectory: shipped('web'),
    host,
    port,
  });
  const api = await Promise.race([starting, ended.then(() => undefined)]);
  if (api) {
    cleanups.push(() => api.close());
    if (api.founded) await network.retireSetupCode();
    announce(api, network, data);
  } else {
    starting.then((late) => late.close()).catch(() => undefined);
  }

  const failure = await ended;
  if (failure) throw failure;
  progress('Stopping');
}

/** The ready line comes last, so a script that waits for it has seen the rest. */
function announce(
  api: { url: string; fingerprint: string; founded: boolean },
  network: Network,
  data: string,
): void {
  console.log(`Data folder: ${data}`);
  console.log(`Fingerprint: ${api.fingerprint}`);
  console.log('The enclave is simulated: whoever controls this machine can read its keys.');
  if (!api.founded && network.setupCode) {
    console.log(`Found the library with this one-time link: ${api.url}/setup/#code=${network.setupCode}`);
  }
  console.log(`Rainforest is ready at ${api.url}`);
}

function progress(step: string): void {
  console.error(`${step}…`);
}

/** A path in dist/, where this module runs from lib/. */
function shipped(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
