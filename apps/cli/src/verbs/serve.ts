import type { Command } from 'commander';
import { verb, wholeNumber } from '../context.ts';
import { DEFAULT_PORT } from '../defaults.ts';
import type { ServeOptions } from '../serve/serve.ts';

/** Leaves room for the forty ports after it. */
const MAX_PORT = 65_495;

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
