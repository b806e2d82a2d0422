// What the verbs that need no library print, and the options that say where their results go.
import { type Command, Option } from 'commander';
import { report, wantsJson } from './context.ts';
import { showProgress } from './output.ts';
import { type Output, PIPE, readText, writeOutputs, wrongCall } from './tool-files.ts';

export function outOption(what: string): Option {
  return new Option('--out <FILE>', `a new file for ${what}`).default(PIPE, 'standard output');
}

export function issuerOption(): Option {
  return new Option('--issuer <FILE>', 'the key must be a certificate that this key or certificate signed');
}

export async function readIssuer(file: string | undefined): Promise<{ issuer?: string }> {
  return file === undefined ? {} : { issuer: await readText(file) };
}

interface Result {
  /** Such as "the signature". */
  what: string;
  content: Output['content'];
  isSecret?: boolean;
  /** What --json prints in place of the content, when there is no file for it. */
  body: () => object;
  /** What --json prints beside the file's name. */
  facts?: object;
  /** Written first. */
  before?: Output[];
}

/** Sends a result where --out and --json say. */
export async function deliver(command: Command, result: Result): Promise<void> {
  const { what, content, isSecret, before = [] } = result;
  const [{ out }, json] = [command.opts<{ out: string }>(), wantsJson(command)];
  showProgress();
  if (out === PIPE && json) {
    await writeOutputs(...before, { path: PIPE, content: `${JSON.stringify(result.body())}\n` });
    return;
  }
  await writeOutputs(...before, { path: out, content, isSecret });
  if (out !== PIPE) report(command, { file: out, ...result.facts }, [`Saved ${what} as ${out}.`]);
}

export const publicKeyFile = (privateKeyFile: string): string => `${privateKeyFile}.pub`;

export function addKeyOptions(command: Command): Command {
  return command
    .requiredOption('--out <FILE>', 'a new file for the private key')
    .option('--public <FILE>', 'a new file for the public key (default: that name with .pub)');
}

export async function deliverKeys(
  command: Command,
  {
    algorithm,
    privateKey,
    publicKey,
  }: { algorithm: string; privateKey: string; publicKey: Output['content'] },
): Promise<void> {
  const { out, public: given } = command.opts<{ out: string; public?: string }>();
  if (out === PIPE && given === undefined)
    throw wrongCall('With --out -, name a file for the public key by --public');
  const files = { privateKeyFile: out, publicKeyFile: given ?? publicKeyFile(out) };
  const [isPiped, json] = [Object.values(files).includes(PIPE), wantsJson(command)];
  if (isPiped && json) throw wrongCall('With --json, keys must go to files');
  await writeOutputs(
    { path: out, content: privateKey, isSecret: true },
    { path: files.publicKeyFile, content: publicKey },
  );
  if (isPiped) return;
  report(command, { algorithm, ...files }, [
    `Saved the ${algorithm} private key as ${out}. Keep it secret.`,
    `Saved the public key as ${files.publicKeyFile}.`,
  ]);
}
