import { existsSync, unwatchFile, watchFile } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, BlockReader, FabricLedger, startApi } from '@rainforest/api';
import {
  PORT_OFFSETS,
  Processes,
  readConnection,
  RENEWAL_LOOK_MS,
  signCheckpoint,
  withRenewedCertificate,
} from '@rainforest/infra';
import type { DemoKeys } from '@rainforest/protocol/demo';
import { hasCode } from '@rainforest/protocol/errors';
import { openStore, requireStoreOf, type Store } from '@rainforest/store';
import { warn } from '../output.ts';
import type { HttpOptions } from './api-options.ts';
import { PROGRAMS, shipped } from './shipped.ts';
import { type Cleanup, stopped, untilStopped } from './stopping.ts';

export interface ApiOptions extends HttpOptions {
  connection: string;
  store: string;
  cache?: string;
  demoKeys?: string;
  /** The data folder whose ledger it signs at each rotation. */
  signFor?: string;
  innerPort?: number;
}

export type Readiness = Pick<Api, 'url' | 'fingerprint' | 'founded'>;

/** Runs one copy of the API until a signal stops it. It waits for a ledger that does not answer yet. */
export function runApi(options: ApiOptions, onReady: (api: Readiness) => void): Promise<void> {
  return untilStopped(async (signal, cleanups) => {
    const { tlsCert, tlsKey, demoKeys, signFor } = options;
    const [connection, store] = await Promise.all([
      readConnection(options.connection),
      openStore(options.store),
    ]);
    await requireStoreOf(store, connection.channel);
    await store.probe();
    const ledger = new FabricLedger(await withRenewedCertificate(connection, store));
    cleanups.push(() => {
      ledger.close();
    });
    follow(options.connection, store, ledger, cleanups);
    const blocks = new BlockReader(ledger, connection.channel);

    const settings = {
      ledger,
      libraryId: connection.channel,
      organisation: connection.mspId,
      store,
      cacheDirectory: options.cache ?? (await temporaryCache(cleanups)),
      webDirectory: shipped('web'),
      explorerDirectory: shipped('explorer'),
      thumbnailer: shipped('lib/thumbnailer/main.cjs'),
      answerer: shipped('bin/rainforest-answerer'),
      host: options.host,
      port: options.port,
      tls: tlsCert && tlsKey ? { certificate: tlsCert, key: tlsKey } : undefined,
      rateLimit: options.rateLimit,
      trustedProxies: options.trustProxy,
      allowedOrigins: options.allowOrigin,
      monitors: options.metricsFrom,
      metricsPort: options.port === 0 ? undefined : options.port + PORT_OFFSETS.metrics,
      stewardUrl: options.stewardAt,
      innerPort: options.innerPort,
      writtenFolders: [signFor && join(signFor, 'ledger'), store.folder].flatMap((folder) => folder ?? []),
      signRotation: signFor ? rotationSigner(signFor, blocks, cleanups) : undefined,
      demo: demoKeys
        ? { keys: () => awaitKeys(demoKeys), isStocked: () => existsSync(demoKeys), blocks }
        : undefined,
    };
    const api = await Promise.race([persist(() => startApi(settings), signal), stopped(signal)]);
    cleanups.push(() => api.close());
    onReady({ url: api.url, fingerprint: api.fingerprint, founded: api.founded });
    await stopped(signal);
  });
}

async function persist(start: () => Promise<Api>, signal: AbortSignal): Promise<Api> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await start();
    } catch (error) {
      if (!hasCode(error, 'UNAVAILABLE')) throw error;
      if (attempts === 1)
        warn(
          JSON.stringify({
            level: 'warn',
            timestamp: Date.now(),
            message: `Waiting for the ledger: ${(error as Error).message}`,
          }),
        );
      await sleep(1000, undefined, { signal });
    }
  }
}

/** The file changes when an organisation joins or moves. A renewed certificate also arrives through the store. */
function follow(file: string, store: Store, ledger: FabricLedger, cleanups: Cleanup[]): void {
  const redirect = (): void => {
    readConnection(file)
      .then(async (connection) => {
        ledger.redirect(await withRenewedCertificate(connection, store).catch(() => connection));
      })
      // One that is half copied changes once more.
      .catch(() => undefined);
  };
  watchFile(file, { interval: 500 }, redirect);
  const timer = setInterval(redirect, RENEWAL_LOOK_MS);
  cleanups.push(() => {
    clearInterval(timer);
    unwatchFile(file);
  });
}

function rotationSigner(data: string, blocks: BlockReader, cleanups: Cleanup[]) {
  const processes = new Processes();
  cleanups.push(() => processes.stop());
  return async (generation: number): Promise<void> => {
    // The rotation may have been read from another organisation's peer, before this one's has it.
    const rotation = { generation, height: await blocks.height() };
    await signCheckpoint({ data, programs: PROGRAMS, rotation, processes });
  };
}

async function temporaryCache(cleanups: Cleanup[]): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-cache-'));
  cleanups.push(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function awaitKeys(file: string): Promise<DemoKeys> {
  while (!existsSync(file)) await sleep(100, undefined, { ref: false });
  return JSON.parse(await readFile(file, 'utf8')) as DemoKeys;
}
