import { readFileSync } from 'node:fs';
import { createServer, type Server, type ServerOptions } from 'node:https';
import { createSecureContext } from 'node:tls';
import { Logger } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';

const RELOAD_MS = 3_600_000;

/** Paths of PEM files. The first holds the whole chain. */
export interface TlsFiles {
  certificate: string;
  key: string;
}

/** Reads the files again every hour, so a renewed certificate needs no restart. */
export function createSecureServer(files: TlsFiles, options: ServerOptions): Server {
  const server = createServer({ ...options, ...load(files) });
  const timer = setInterval(() => {
    try {
      server.setSecureContext(load(files));
    } catch (error) {
      Logger.warn(String(error), 'TLS');
    }
  }, RELOAD_MS).unref();
  return server.on('close', () => {
    clearInterval(timer);
  });
}

function load({ certificate, key }: TlsFiles): { cert: Buffer; key: Buffer } {
  try {
    const pair = { cert: readFileSync(certificate), key: readFileSync(key) };
    createSecureContext(pair);
    return pair;
  } catch (cause) {
    throw new RainforestError(
      'BAD_INPUT',
      `${certificate} and ${key} are not a certificate and its key in PEM (${(cause as Error).message}).`,
    );
  }
}
