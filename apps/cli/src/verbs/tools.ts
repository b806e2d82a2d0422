import { RainforestError, toolkit } from '@rainforest/client';
import { sameBytes, utf8 } from '@rainforest/protocol/bytes';
import { SERVICE_LEVELS } from '@rainforest/toolkit/algorithms';
import { type Command, Option } from 'commander';
import { report, verb, wantsJson } from '../context.ts';
import { base64, showProgress } from '../output.ts';
import { checkOnePipe, namingFiles, readBytes, readJson, readText, wrongCall } from '../tool-files.ts';
import { deliver, issuerOption, outOption, readIssuer } from '../tool-results.ts';
import { addEncryptionVerbs } from './encryption.ts';
import { addKeyVerbs } from './keys.ts';

type Statement = Parameters<typeof toolkit.prove>[0];
type Witness = Parameters<typeof toolkit.prove>[1];

interface VerifyOptions extends toolkit.SigningOptions {
  key?: string;
  issuer?: string;
  signature?: string;
  claim?: boolean;
  statement?: string;
}

const contextOption = (): Option =>
  new Option('--context <TEXT>', 'the signature’s purpose, which signer and verifier both give').argParser(
    utf8,
  );

export function addToolVerbs(program: Command): void {
  addKeyVerbs(program);
  addEncryptionVerbs(program);

  verb(
    program,
    'sign <FILE>',
    'sign a file; --json prints the body for /verifySig',
    'rainforest sign order.txt --key shop.key --out order.sig',
  )
    .requiredOption('--key <FILE>', 'your private key')
    .addOption(contextOption())
    .addOption(outOption('the signature'))
    .action(
      async (file: string, { key, context }: { key: string; context?: Uint8Array }, command: Command) => {
        checkOnePipe(file, key);
        const { sig, msg, pk, ver, algorithm } = await namingFiles({ privateKey: key }, async () =>
          toolkit.sign(await readText(key), await readBytes(file), { context }),
        );
        await deliver(command, {
          what: 'the signature',
          content: sig,
          body: () => ({
            sig: base64(sig),
            msg: base64(msg),
            pk: base64(pk),
            ...(algorithm in SERVICE_LEVELS ? { ver } : { algorithm }),
            context: context && base64(context),
          }),
        });
      },
    );

  verb(
    program,
    'prove <STATEMENT>',
    'prove an LWE or R1CS statement, and write it with its proof as a claim',
    'rainforest prove statement.json --witness witness.json --out claim.bin',
  )
    .requiredOption('--witness <FILE>', 'the secret that makes the statement true, in JSON')
    .addOption(outOption('the claim'))
    .action(async (file: string, options: { witness: string }, command: Command) => {
      checkOnePipe(file, options.witness);
      const inputs = [
        (await readJson(file)) as Statement,
        (await readJson(options.witness)) as Witness,
      ] as const;
      showProgress('Proving');
      const { claim, statement } = await toolkit.prove(...inputs);
      const facts = { statement: base64(statement) };
      await deliver(command, {
        what: 'the claim',
        content: claim,
        facts,
        body: () => ({ claim: base64(claim), ...facts }),
      });
    });

  verb(
    program,
    'verify <FILE>',
    'check a file’s signature, or a claim’s proof, or both',
    'rainforest verify order.txt --key shop.key.pub --signature order.sig\n  rainforest verify claim.bin --statement statement.json',
  )
    .option('--key <FILE>', 'the signer’s public key or certificate')
    .addOption(issuerOption())
    .option('--signature <FILE>', 'the signature')
    .addOption(contextOption())
    .option('--claim', 'the file is a claim: check its proof, and print its statement’s hash')
    .addOption(
      new Option('--statement <FILE>', 'the file must be a claim of this statement').implies({ claim: true }),
    )
    .action(verify);
}

interface Finding {
  holds: boolean;
  text: string;
  statement?: Uint8Array;
}

async function checkSignature(
  message: Uint8Array,
  key: string,
  file: string,
  { context, issuer }: VerifyOptions,
): Promise<Finding> {
  const holds = await namingFiles({ publicKey: key, signature: file, issuer }, async () =>
    toolkit.verify(await readText(key), message, await readBytes(file), {
      context,
      ...(await readIssuer(issuer)),
    }),
  );
  return {
    holds,
    text: holds ? 'The signature holds.' : 'The signature does not hold for this file, key and context.',
  };
}

async function checkClaim(claim: Uint8Array, file: string | undefined): Promise<Finding> {
  const expected =
    file === undefined ? undefined : toolkit.hashStatement((await readJson(file)) as Statement);
  showProgress('Verifying');
  const { valid, statement } = await toolkit.verifyClaim(claim);
  showProgress();
  if (expected && !sameBytes(expected, statement)) {
    return { holds: false, text: 'The claim is of another statement.', statement };
  }
  const text = valid ? `The proof holds for the statement ${base64(statement)}.` : 'The proof does not hold.';
  return { holds: valid, text, statement };
}

async function verify(file: string, options: VerifyOptions, command: Command): Promise<void> {
  const { key, signature, context, issuer, claim } = options;
  const isSigned = key !== undefined && signature !== undefined;
  if (!isSigned && (key ?? signature ?? context ?? issuer) !== undefined)
    throw wrongCall('A signature needs both --key and --signature');
  if (!isSigned && !claim) throw wrongCall('Give --key and --signature, or --statement, or --claim');
  checkOnePipe(file, key, signature, issuer, options.statement);

  const bytes = await readBytes(file);
  const findings: Finding[] = [];
  if (isSigned) findings.push(await checkSignature(bytes, key, signature, options));
  if (claim) findings.push(await checkClaim(bytes, options.statement));

  const [failed, statement] = [findings.find(({ holds }) => !holds), findings.at(-1)?.statement];
  const [json, lines] = [wantsJson(command), findings.map(({ text }) => text)];
  if (json || !failed) report(command, { valid: !failed, statement: statement && base64(statement) }, lines);
  if (failed) throw new RainforestError('DAMAGED', failed.text);
}
