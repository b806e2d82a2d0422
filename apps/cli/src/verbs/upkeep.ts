import { resolve } from 'node:path';
import { folderStore } from '@rainforest/client/node';
import { loadVault, openVault, seedOf } from '@rainforest/client/vault';
import { RainforestError } from '@rainforest/protocol/errors';
import { type Command, InvalidArgumentError } from 'commander';
import { globalsOf, report, verb } from '../context.ts';
import { DEFAULT_DATA } from '../defaults.ts';
import { count, showProgress } from '../output.ts';
import { askNewPassphrase, askPassphrase, askPhrase } from '../prompts.ts';
import { PROGRAMS } from '../serve/shipped.ts';
import { namingFiles, readText } from '../tool-files.ts';
import { addCheckpointVerbs } from './checkpoints.ts';

const DATA = ['--data <DIR>', 'the library’s data folder', DEFAULT_DATA] as const;

const TO_ENTER_AGAIN = [
  'Whatever happened after that is not on this ledger. Enter it again:',
  '  - Deposits, gift codes, refunds and free months, from your own records. A reference that is known adds nothing twice.',
  '  - Payments: the money is back in those readers’ balances, and they renew.',
  '  - Members who joined register again. One who replaced her keys opens the library on the device where she did so.',
  '  - Books, edits, settings, roles, suspensions, revoked API keys and voided gift codes.',
  '  - Gift codes that were redeemed work again, and their money has left those readers’ balances.',
  '  - Rotations. Rotate at least once, with --same-month if no month has ended.',
];

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** With no zone, it is this machine's time. */
function moment(text: string): Date {
  const [, day] = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/.exec(text) ?? [];
  const time = new Date(text.replace(' ', 'T'));
  // `Date` takes 30 February for a day in March.
  if (!day || Number.isNaN(time.getTime()) || !new Date(day).toISOString().startsWith(day)) {
    throw new InvalidArgumentError(
      'It must be a day and a time, such as 2027-03-14T09:30 or 2027-03-14T08:30:15Z.',
    );
  }
  if (time > new Date()) {
    throw new InvalidArgumentError(
      `That is ${time.toISOString()}, which is still to come. Leave --at out to restore the last block.`,
    );
  }
  return time;
}

/** Ends with status 1 if there is damage. */
function requireWhole(damaged: { message: string }[], outcome: string): void {
  if (damaged[0])
    throw new RainforestError(
      'DAMAGED',
      `${outcome}, with ${count(damaged.length, 'fault')}. ${damaged[0].message}`,
    );
}

export function addUpkeepVerbs(program: Command): void {
  verb(
    program,
    'backup',
    'write a whole library to one encrypted file (operator)',
    'rainforest backup --data /srv/library --out library.backup',
  )
    .option(...DATA)
    .requiredOption('--out <FILE>', 'where to save it')
    .option('--to <PUBLIC-KEY>', 'encrypt it to the key in this file, in place of a passphrase')
    .action(runBackup);

  verb(
    program,
    'restore <FILE>',
    'make a data folder from a backup’s file or folder (operator)',
    'rainforest restore library.backup --data /srv/library',
  )
    .option('--data <DIR>', 'a new or empty folder', DEFAULT_DATA)
    .option(
      '--store <PLACE>',
      'put the books in this folder or s3://BUCKET/PREFIX (default: in the data folder)',
    )
    .option('--key <PRIVATE-KEY>', 'the file of the key that it was encrypted to, in place of a passphrase')
    .option(
      '--at <TIME>',
      'for a continuous backup, the time to go back to (default: its last block)',
      moment,
    )
    .action(runRestore);

  verb(
    program,
    'export',
    'decrypt every book from the store alone (librarian)',
    'rainforest export --data /srv/library --out books',
  )
    .option(...DATA)
    .option('--store <PLACE>', 'the store, in place of the data folder’s')
    .requiredOption('--out <FOLDER>', 'where to save the books')
    .option('--calibre', 'give each book a folder with its details and cover, for Calibre to add')
    .option('--phrase', 'ask for a recovery phrase even if the profile has an account')
    .action(runExport);

  verb(
    program,
    'check',
    'verify the ledger, keys, books and index (operator)',
    'rainforest check --data /srv/library',
  )
    .option(...DATA)
    .action(runCheck);

  addCheckpointVerbs(program);
}

async function runBackup(
  { data, out, to }: { data: string; out: string; to?: string },
  command: Command,
): Promise<void> {
  const { backUp } = await import('@rainforest/infra');
  const protection =
    to === undefined
      ? { passphrase: await askNewPassphrase('this backup') }
      : { publicKey: await readText(to) };
  const onProgress = (bytes: number): void => {
    showProgress(`Backing up: ${megabytes(bytes)}`);
  };
  const { file, madeAt, damaged } = await namingFiles({ publicKey: to }, () =>
    backUp({ data, out, protection, programs: PROGRAMS, onProgress }),
  );
  report(command, { file, madeAt, damaged }, [
    ...damaged.map(({ message }) => message),
    `Saved ${file}. Keep it, and ${to === undefined ? 'its passphrase' : 'the private key'}, away from this machine.`,
  ]);
  requireWhole(damaged, `The backup is saved as ${file}, and not as ${out}`);
}

async function runRestore(
  file: string,
  { data, store, key, at }: { data: string; store?: string; key?: string; at?: Date },
  command: Command,
): Promise<void> {
  const { restore } = await import('@rainforest/infra');
  const secret = key === undefined ? { askPassphrase } : { privateKey: await readText(key) };
  const onProgress = (bytes: number): void => {
    showProgress(`Restoring: ${megabytes(bytes)}`);
  };
  const { madeAt, from, passedOver, isShared, damaged } = await namingFiles(
    { privateKey: key, ciphertext: file },
    () => restore({ file, data, store, at, secret, programs: PROGRAMS, onProgress }),
  );
  const advice = [
    ...(isShared ? ['It gets what happened after that from the other organisations.'] : TO_ENTER_AGAIN),
    'It signs checkpoints with a new key. Once it serves, `rainforest checkpoint` gives the fingerprint for auditors.',
  ];
  report(command, { data, madeAt, from, damaged, advice: advice.join('\n') }, [
    ...damaged.map(({ message }) => message),
    `Restored the library into ${data}, as it was at ${new Date(madeAt).toUTCString()}.`,
    ...(passedOver.length > 0
      ? [`It came from the history ${from}. To take another, name it: ${passedOver.join('; ')}.`]
      : []),
    ...advice,
    'It takes the place of the library that it was made from, so leave that one stopped.',
  ]);
  requireWhole(damaged, `The library is restored into ${data}`);
}

async function runExport(
  options: { data: string; store?: string; out: string; calibre?: boolean; phrase?: boolean },
  command: Command,
): Promise<void> {
  const [{ Folder, readNetworkFile, storeOf }, { exportBooks }] = await Promise.all([
    import('@rainforest/infra'),
    import('../upkeep/export.ts'),
  ]);
  const folder = new Folder(resolve(options.data));
  // The folder may have lost everything but its store.
  const location = options.store ?? (await readNetworkFile(folder.root).catch(() => undefined))?.store;
  const results = await exportBooks({
    store: await storeOf(folder, { store: location }),
    out: options.out,
    isForCalibre: options.calibre ?? false,
    async askSeeds(libraryId) {
      const vault = options.phrase ? undefined : await loadVault(folderStore(globalsOf(command).profile));
      return vault?.library.id === libraryId
        ? openVault(vault, await askPassphrase())
        : seedOf(await askPhrase());
    },
    onProgress: (done) => {
      showProgress(`Exporting: ${count(done, 'book')} done`);
    },
  });
  const lines = results.map((result) =>
    'error' in result ? `failed  ${result.id}: ${result.error.message}` : result.file,
  );
  report(command, results, lines.length > 0 ? lines : ['The library has no books.']);
  const failed = results.filter((result) => 'error' in result);
  if (failed[0])
    throw new RainforestError(
      failed[0].error.code,
      `${count(failed.length, 'book')} could not be exported. ${failed[0].error.message}`,
    );
}

async function runCheck({ data }: { data: string }, command: Command): Promise<void> {
  const { checkFolder } = await import('../upkeep/check.ts');
  const result = await checkFolder(resolve(data), (done, total) => {
    showProgress(`Checking: ${done} of ${total}`);
  });
  const { books, damaged, strays, withLedger } = result;
  const findings = damaged.map(
    ({ part, id, title, message }) =>
      `${[part, id, title && `“${title}”`].filter(Boolean).join(' ')}: ${message}`,
  );
  report(command, result, [
    ...findings,
    `Checked ${count(books, 'book')}${damaged.length === 0 ? ', and found no damage' : ''}.`,
    ...(strays > 0
      ? [
          `${count(strays, 'blob belongs', 'blobs belong')} to no book. The library deletes those after a week.`,
        ]
      : []),
    ...(withLedger
      ? []
      : ['The library is not running, so its records, shelves and index were not checked.']),
  ]);
  if (findings[0])
    throw new RainforestError(
      'DAMAGED',
      `Found ${count(damaged.length, 'fault')}. The first is in the ${findings[0]}`,
    );
}
