import { EarlierAttempt, type EarlierWrite, type Failure } from '@rainforest/client';
import { RainforestError, reportedError } from '@rainforest/protocol/errors';
import { CommanderError } from 'commander';

const WRONG_CALL = 2;
const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'does not exist, or its folder does not',
  EISDIR: 'is a folder, and a file is needed',
  ENOTDIR: 'leads through a file, where a folder is needed',
  EACCES: 'may not be used by this user',
};

/** Titles and file names come from others, and a control character in one could steer the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, '\uFFFD');
}

export function warn(text: string): void {
  console.error(printable(text));
}

/** Rewrites one line on a terminal, and is silent elsewhere. With no text, it clears the line. */
export function showProgress(text = ''): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\u001B[K${printable(text).slice(0, (stderr.columns || 80) - 1)}`);
}

export function failureOf(error: unknown): Failure & { earlier?: EarlierWrite[] } {
  if (error instanceof EarlierAttempt)
    return { code: error.code, message: error.message, earlier: error.earlier };
  if (error instanceof RainforestError) return { code: error.code, message: error.message };
  if (error instanceof CommanderError) {
    const cause = error.code === 'commander.help' ? 'Name a verb' : error.message.replace(/^error: /, '');
    return { code: 'BAD_INPUT', message: `${cause.replace(/\s+/g, ' ').replace(/\.$/, '')}. See --help.` };
  }
  if (!(error instanceof Error)) return { code: 'INTERNAL', message: String(error) };
  // The system's errors name the path and the cause, such as a missing folder or a full disk.
  const { code = '', syscall, path } = error as NodeJS.ErrnoException;
  const cause = FILE_FAULTS[code];
  return {
    code: !syscall ? 'INTERNAL' : code === 'ENOENT' ? 'NOT_FOUND' : 'BAD_INPUT',
    message: cause && path ? `"${path}" ${cause}.` : error.message,
  };
}

/** A person at a terminal gets a sentence, and a program gets JSON. Returns the exit status. */
export function reportFailure(error: unknown, json: boolean): number {
  const failure = failureOf(error);
  const forPerson = process.stderr.isTTY && !json;
  showProgress();
  console.error(forPerson ? `rainforest: ${printable(failure.message)}` : JSON.stringify({ error: failure }));
  return error instanceof CommanderError ? WRONG_CALL : 1;
}

/** The failure with which another run of this command ended its standard error, if it did. */
export function reportedIn(stderr: string): RainforestError | undefined {
  const line = /^\{"error":.*\}$/.exec(stderr.trimEnd().split('\n').at(-1) ?? '')?.[0];
  const failure = line && (JSON.parse(line) as { error: Failure }).error;
  return failure ? reportedError(failure.code, failure.message) : undefined;
}

export const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function day(time: Date | string): string {
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });
}

export const percent = (done: number, total: number): string => `${Math.floor((100 * done) / (total || 1))}%`;
