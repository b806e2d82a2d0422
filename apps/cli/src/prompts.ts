import { text } from 'node:stream/consumers';
import confirm from '@inquirer/confirm';
import password from '@inquirer/password';
import { RainforestError } from '@rainforest/protocol/errors';

const MIN_PASSPHRASE_LENGTH = 8;
/** Standard output is kept for the result. */
const ON_STDERR = { output: process.stderr };

export function isTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

function cancelled(): never {
  throw new RainforestError('BAD_INPUT', 'Cancelled. Nothing was changed.');
}

async function askHidden(message: string, validate?: (answer: string) => string | true): Promise<string> {
  if (!isTerminal()) {
    throw new RainforestError(
      'BAD_INPUT',
      'A passphrase is needed. Set RAINFOREST_PASSPHRASE, or use a terminal.',
    );
  }
  return password({ message, mask: true, validate }, ON_STDERR).catch(cancelled);
}

export async function askPassphrase(): Promise<string> {
  return process.env.RAINFOREST_PASSPHRASE ?? askHidden('Passphrase:');
}

export async function askNewPassphrase(protects = 'this device'): Promise<string> {
  if (process.env.RAINFOREST_PASSPHRASE !== undefined) return process.env.RAINFOREST_PASSPHRASE;
  const passphrase = await askHidden(
    `Choose a passphrase for ${protects}:`,
    (answer) => answer.length >= MIN_PASSPHRASE_LENGTH || `Use at least ${MIN_PASSPHRASE_LENGTH} characters.`,
  );
  return askHidden('The same again:', (answer) => answer === passphrase || 'The two differ.');
}

export function askPhrase(): Promise<string> {
  return isTerminal() ? askHidden('Recovery phrase:') : text(process.stdin);
}

export function askYesOrNo(question: string): Promise<boolean> {
  return confirm({ message: question, default: false }, ON_STDERR).catch(cancelled);
}

export async function askToGoOn(question: string): Promise<void> {
  if (!(await askYesOrNo(question))) cancelled();
}
