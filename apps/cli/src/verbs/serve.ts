import { isIP } from 'node:net';
import { type Command, InvalidArgumentError } from 'commander';
import { verb, wholeNumber } from '../context.ts';
import { DEFAULT_PORT } from '../defaults.ts';
import type { ServeOptions } from '../serve/serve.ts';

/** Leaves room for the forty ports after it. */
const MAX_PORT = 65_495;
const DEFAULT_RATE_LIMIT = 6000;

function addOrigin(text: string, earlier: string[] = []): string[] {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:\/\/[^*/@]+\/$/.test(url.href)) return [...earlier, url.origin];
  throw new InvalidArgumentError('It must be one origin with no path, such as https://shop.example.org.');
}

function addProxy(text: string, earlier: string[] = []): string[] {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const version = isIP(address);
  if (version && Number(bits) <= (version === 4 ? 32 : 128)) return [...earlier, text];
  throw new InvalidArgumentError('It must be an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8.');
}

export function addServeVerb(program: Command): void {
  verb(
    program,
    'serve',
    'run a library: its ledger, enclave, API and page',
    'rainforest serve --data ~/library',
  )
    .option('--data <DIR>', 'the folder for all that the library keeps', 'rainforest-data')
    .option(
      '--port <N>',
      'for the page and the API; the next 40 are used too',
      wholeNumber(1, MAX_PORT),
      DEFAULT_PORT,
    )
    .option('--host <ADDRESS>', 'where the page and the API listen', '127.0.0.1')
    .option(
      '--rate-limit <N>',
      'requests a minute from one address, or 0 for no limit; direct callers on loopback are exempt',
      wholeNumber(0, 1_000_000_000),
      DEFAULT_RATE_LIMIT,
    )
    .option(
      '--trust-proxy <ADDRESS>',
      'believe the X-Forwarded-For of this address or network; repeatable',
      addProxy,
    )
    .option('--allow-origin <ORIGIN>', 'let pages on this origin call the API; repeatable', addOrigin)
    .option('--demo', 'open a throwaway library with sample books and a tour, in a temporary folder')
    .action(async (options: ServeOptions, command: Command) => {
      if (options.demo && command.getOptionValueSource('data') === 'cli') {
        console.error(`The demo runs in a temporary folder, and leaves ${options.data} alone.`);
      }
      // The other verbs start faster without NestJS and Fabric.
      const { serve } = await import('../serve/serve.ts');
      await serve(options);
    });
}
