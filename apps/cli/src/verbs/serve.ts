import { type Command, Option } from 'commander';
import { report, verb, wholeNumber } from '../context.ts';
import { DEFAULT_DATA, DEFAULT_PORT } from '../defaults.ts';
import { addHttpOptions, httpsWarning } from '../serve/api-options.ts';
import type { ApiOptions } from '../serve/api.ts';
import type { ServeOptions } from '../serve/serve.ts';

/** Leaves room for the forty ports after it. */
const MAX_PORT = 65_495;

export function addServeVerbs(program: Command): void {
  const serve = verb(
    program,
    'serve',
    'run a library in the foreground',
    'rainforest serve --data /srv/library --port 8080',
  )
    .option('--data <DIR>', 'the folder that holds everything it keeps', DEFAULT_DATA)
    .option(
      '--port <N>',
      'for the page and the API; N+1 to N+40 are used on loopback',
      wholeNumber(1, MAX_PORT),
      DEFAULT_PORT,
    );
  addHttpOptions(serve)
    .option('--store <PLACE>', 'move the books to this folder or s3://BUCKET/PREFIX, and keep them there')
    .option(
      '--backup-to <DIR>',
      'keep a continuous backup there, under RAINFOREST_PASSPHRASE or --backup-key',
    )
    .option('--backup-key <PUBLIC-KEY>', 'encrypt that backup to this key, and need no passphrase')
    .option('--node-host <ADDRESS>', 'where the peer and the orderer listen, for other machines', '127.0.0.1')
    .addOption(
      new Option('--no-steward', 'run no steward, so that no month starts by itself').env(
        'RAINFOREST_NO_STEWARD',
      ),
    )
    .option('--classical', 'make a new library whose nodes sign with ECDSA alone, and not also with ML-DSA')
    .addOption(
      new Option(
        '--demo',
        'open a throwaway library with sample books and a tour, in a temporary folder',
      ).conflicts(['store', 'backupTo', 'tlsCert', 'stewardAt']),
    )
    .action(async (options: ServeOptions, command: Command) => {
      if (options.demo && command.getOptionValueSource('data') === 'cli') {
        console.error('The demo runs in a temporary folder, so the one named by --data is left alone.');
      }
      await (await import('../serve/serve.ts')).serve(options);
    });

  const api = verb(
    program,
    'api',
    'run a further copy of the page and the API (operator)',
    'rainforest api --connection connection.json --store s3://books --port 8081',
  )
    .requiredOption('--connection <FILE>', 'config/connection.json of the library’s data folder')
    .requiredOption('--store <PLACE>', 'the library’s store')
    .option('--cache <DIR>', 'keeps the catalogue’s index between starts (default: a temporary folder)')
    .option('--port <N>', 'where it listens', wholeNumber(0, 65_535), DEFAULT_PORT)
    .addOption(new Option('--sign-for <DIR>').hideHelp())
    .addOption(new Option('--inner-port <N>').argParser(wholeNumber(1, 65_535)).hideHelp())
    .addOption(new Option('--demo-keys <FILE>').hideHelp());
  addHttpOptions(api).action(async (options: ApiOptions, command: Command) => {
    await (
      await import('../serve/api.ts')
    ).runApi(options, (ready) => {
      const lines = [httpsWarning(options) ?? [], `Rainforest is ready at ${ready.url}`].flat();
      report(command, ready, lines);
    });
  });
}
