import { RainforestError } from '@rainforest/protocol/errors';
import { type Command, InvalidArgumentError } from 'commander';
import { globalsOf, report, verb } from '../context.ts';
import { DEFAULT_DATA } from '../defaults.ts';
import { count } from '../output.ts';
import { PROGRAMS } from '../serve/shipped.ts';

export function addCheckpointVerbs(program: Command): void {
  verb(
    program,
    'checkpoint',
    'sign the ledger as it is now, with a hash-based key (operator)',
    'rainforest checkpoint --data /srv/library',
  )
    .option('--data <DIR>', 'the library’s data folder', DEFAULT_DATA)
    .action(async ({ data }: { data: string }, command: Command) => {
      const { signCheckpoint } = await import('@rainforest/infra');
      const signed = await signCheckpoint({ data, programs: PROGRAMS });
      report(command, signed, [
        `Signed checkpoint ${signed.number}, of ${count(signed.height, 'block')} ending in ${signed.blockHash}.`,
        `The key’s fingerprint: ${signed.fingerprint}`,
        ...(signed.index === 0 ? ['The key is new. Give its fingerprint to whoever may audit.'] : []),
      ]);
    });

  verb(
    program,
    'witness',
    'keep a copy of the library’s checkpoints',
    'rainforest witness --out checkpoints.jsonl',
  )
    .requiredOption('--out <FILE>', 'the copy, which is only ever added to')
    .action(async ({ out }: { out: string }, command: Command) => {
      const { witness } = await import('../upkeep/witness.ts');
      const kept = await witness(globalsOf(command).url, out);
      report(command, { file: out, ...kept }, [
        `${out} holds ${count(kept.checkpoints, 'checkpoint')}, ${kept.added} of them new.`,
      ]);
    });

  verb(
    program,
    'audit',
    'check a copy of the ledger against its checkpoints',
    'rainforest audit --data copy --checkpoints checkpoints.jsonl --key FINGERPRINT',
  )
    .option(
      '--data <DIR>',
      'a data folder, or a folder of a peer’s or an orderer’s block files',
      DEFAULT_DATA,
    )
    .option('--checkpoints <FILE>', 'a copy that was kept elsewhere (default: the data folder’s own)')
    .requiredOption('--key <HEX>', 'the fingerprint or public key that signed them; repeatable', addKey)
    .action(runAudit);
}

function addKey(text: string, earlier: string[] = []): string[] {
  if (/^([\da-f]{64}|[\da-f]{120})$/i.test(text)) return [...earlier, text.toLowerCase()];
  throw new InvalidArgumentError(
    'It must be a fingerprint of 64 hexadecimal digits, or a public key of 120.',
  );
}

async function runAudit(
  { data, checkpoints, key }: { data: string; checkpoints?: string; key: string[] },
  command: Command,
): Promise<void> {
  const { audit } = await import('@rainforest/infra');
  const result = await audit({ data, checkpoints, keys: key, programs: PROGRAMS });
  const { last, copies } = result;
  const findings = copies.map(({ of, height, altered }) => ({
    block: altered?.block ?? Infinity,
    text: altered
      ? `The ${of}’s block ${altered.block} was altered: ${altered.reason}.`
      : `The ${of}’s first ${count(last.height, 'block')} are as they were signed` +
        (height > last.height ? `; no checkpoint covers its ${height - last.height} after them.` : '.'),
  }));
  const [first] = findings.filter(({ block }) => block < Infinity).sort((a, b) => a.block - b.block);
  report(command, { ...result, firstAltered: first?.block ?? null }, [
    `The last checkpoint is number ${last.number}, of ${new Date(last.madeAt).toUTCString()}.`,
    ...findings.map(({ text }) => text),
    ...(checkpoints === undefined
      ? [
          'These are the folder’s own checkpoints. Only a copy from elsewhere shows whether later ones were removed.',
        ]
      : []),
  ]);
  if (first) throw new RainforestError('DAMAGED', first.text);
}
