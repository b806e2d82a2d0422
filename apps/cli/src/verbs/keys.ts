import { toolkit } from '@rainforest/client';
import { ALGORITHMS, DEFAULT_ALGORITHM, DEFAULT_KEM, KEY_FORMS } from '@rainforest/toolkit/algorithms';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { report, verb } from '../context.ts';
import { day, showProgress } from '../output.ts';
import { checkOnePipe, namingFiles, readText } from '../tool-files.ts';
import { addKeyOptions, deliver, deliverKeys, issuerOption, outOption, readIssuer } from '../tool-results.ts';

const SIGNATURE_CHECKS = {
  issuer: 'holds for the issuer’s key',
  'own key': 'holds for its own key, which says nothing of who made it',
  nothing: 'was not checked: give --issuer',
};

function algorithmName(typed: string): toolkit.AlgorithmName {
  const found = ALGORITHMS.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (found) return found.name;
  throw new InvalidArgumentError(`It must be one of ${ALGORITHMS.map(({ name }) => name).join(', ')}.`);
}

function algorithmTable(): string[] {
  const number = (bytes: number): string => bytes.toLocaleString('en');
  const rows = [
    ['Name', 'Use', 'Strength', 'Public key', 'Adds', 'Standard'],
    ...ALGORITHMS.map(({ name, strength, sizes, standard, status }) => [
      name,
      'signature' in sizes ? 'sign' : 'encrypt',
      String(strength),
      number(sizes.publicKey),
      number('signature' in sizes ? sizes.signature : sizes.ciphertext),
      status === 'standardised' ? standard : `${standard}, ${status}`,
    ]),
  ];
  const isNumber = [false, false, true, true, true, false];
  const widths = isNumber.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const aligned = (cell: string, column: number): string =>
    cell[isNumber[column] ? 'padStart' : 'padEnd'](widths[column] ?? 0);
  return [
    ...rows.map((row) => row.map(aligned).join('  ').trimEnd()),
    '',
    'Strength is NIST’s category. Sizes are in bytes. “Adds” is a signature or a KEM’s ciphertext.',
  ];
}

function describe({ type, algorithm, fingerprint, form, certificate }: toolkit.KeyFacts): string[] {
  const lines = [`${algorithm} ${type}${form ? ` (form: ${form})` : ''}`, `Fingerprint: ${fingerprint}`];
  if (!certificate) return lines;
  const { subject, issuer, notBefore, notAfter, keyUsage, signatureAlgorithm, checkedWith } = certificate;
  return [
    ...lines,
    `Subject: ${subject}`,
    `Issuer: ${issuer}`,
    `Dates: ${day(notBefore)} to ${day(notAfter)}`,
    `Key usage: ${keyUsage?.join(', ') ?? 'any'}`,
    `Its ${signatureAlgorithm} signature ${SIGNATURE_CHECKS[checkedWith]}.`,
    'Dates, revocation and the chain above the issuer are not checked.',
  ];
}

function withKey<Result>(
  key: string,
  command: Command,
  tool: (text: string, options: toolkit.IssuerOption) => Promise<Result>,
): Promise<Result> {
  const { issuer } = command.opts<{ issuer?: string }>();
  checkOnePipe(key, issuer);
  return namingFiles({ key, privateKey: key, issuer }, async () =>
    tool(await readText(key), await readIssuer(issuer)),
  );
}

export function addKeyVerbs(program: Command): void {
  verb(
    program,
    'algorithms',
    'list the algorithms that keys can have',
    'rainforest algorithms --json',
  ).action((_: object, command: Command) => {
    report(command, ALGORITHMS, algorithmTable());
  });

  addKeyOptions(
    verb(
      program,
      'keygen',
      'make a pair of keys, for signing or for encrypting',
      `rainforest keygen --algorithm ${DEFAULT_ALGORITHM} --out shop.key\n  rainforest keygen --algorithm ${DEFAULT_KEM} --out safe.key`,
    ),
  )
    .option('--algorithm <NAME>', 'one that `rainforest algorithms` lists', algorithmName, DEFAULT_ALGORITHM)
    .action(async ({ algorithm }: { algorithm: toolkit.AlgorithmName }, command: Command) => {
      showProgress('Making keys');
      const keys = await toolkit.keygen(algorithm);
      showProgress();
      await deliverKeys(command, keys);
    });

  const key = verb(program, 'key', 'check and convert keys and certificates', 'rainforest key show shop.key');

  verb(
    key,
    'show <FILE>',
    'check a key or a certificate, and say what it is',
    'rainforest key show shop.crt --issuer ca.crt',
  )
    .addOption(issuerOption())
    .action(async (file: string, _: object, command: Command) => {
      const facts = await withKey(file, command, toolkit.inspectKey);
      report(command, facts, describe(facts));
    });

  verb(
    key,
    'public <FILE>',
    'write the public key of a private key or a certificate',
    'rainforest key public shop.key --out shop.pub',
  )
    .addOption(issuerOption())
    .addOption(outOption('the public key'))
    .action(async (file: string, _: object, command: Command) => {
      const publicKey = await withKey(file, command, toolkit.publicKeyOf);
      await deliver(command, { what: 'the public key', content: publicKey, body: () => ({ publicKey }) });
    });

  verb(
    key,
    'convert <FILE>',
    'write a private key again, in the same form or another',
    'rainforest key convert shop.key --form both --out both.key',
  )
    .addOption(
      new Option('--form <FORM>', 'for ML-DSA and ML-KEM (default: the form that it has)').choices(KEY_FORMS),
    )
    .addOption(outOption('the private key'))
    .action(async (file: string, { form }: { form?: toolkit.KeyForm }, command: Command) => {
      const privateKey = await withKey(file, command, (text) => toolkit.convertPrivateKey(text, form));
      await deliver(command, {
        what: 'the private key',
        content: privateKey,
        isSecret: true,
        body: () => ({ privateKey }),
      });
    });
}
