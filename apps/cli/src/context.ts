import {
  Library,
  Profile,
  RainforestError,
  type Facts,
  type Session,
  type WriteOptions,
} from '@rainforest/client';
import { folderStore } from '@rainforest/client/node';
import { type BookFormat, FORMAT_NAMES } from '@rainforest/protocol/formats';
import { InvalidArgumentError, type Command } from 'commander';
import { printable, showProgress, warn } from './output.ts';
import { askPassphrase } from './prompts.ts';

interface Globals {
  url: string;
  profile: string;
  json?: boolean;
  idempotencyKey?: string;
}

export const globalsOf = (command: Command): Globals => command.optsWithGlobals<Globals>();
export const wantsJson = (command: Command): boolean => globalsOf(command).json ?? false;

/** The library and the profile that a verb was called for. */
export class Context {
  readonly json: boolean;
  readonly library: Library;
  readonly profile: Profile;
  /** For the write of a verb that is `retryable`. */
  readonly writeOptions: WriteOptions;
  readonly #command: Command;
  #session: Session | undefined;

  constructor(command: Command) {
    const { url, profile, json = false, idempotencyKey } = globalsOf(command);
    this.#command = command;
    this.json = json;
    this.library = new Library(url);
    this.profile = new Profile(this.library, folderStore(profile));
    this.writeOptions = {
      idempotencyKey,
      onRepeat: (message) => {
        this.notice({ repeated: true }, message);
      },
    };
  }

  /** On standard error, because a script may take standard output for a code or a key. */
  notice(flags: object, message: string): void {
    showProgress();
    warn(this.json ? JSON.stringify({ ...flags, message }) : message);
  }

  /** It asks for the passphrase once. */
  async unlock(): Promise<Session> {
    if (this.#session) return this.#session;
    // An empty profile is refused whatever the passphrase, so none is asked for.
    const passphrase = (await this.profile.owner()) ? await askPassphrase() : '';
    return (this.#session = await this.profile.unlock(passphrase, { prepareReading: false }));
  }

  async facts(): Promise<Facts> {
    const { facts } = await this.library.info();
    if (!facts) throw new RainforestError('NOT_FOUNDED', 'This library has not been founded yet.');
    return facts;
  }

  print(value: unknown, lines: string[]): void {
    report(this.#command, value, lines);
  }
}

/** Prints the value with --json, and otherwise the lines. */
export function report(command: Command, value: unknown, lines: string[]): void {
  showProgress();
  process.stdout.write(`${wantsJson(command) ? JSON.stringify(value) : lines.map(printable).join('\n')}\n`);
}

export function verb(program: Command, usage: string, summary: string, example: string): Command {
  return program.command(usage).description(summary).addHelpText('after', `\nExample:\n  ${example}`);
}

/** For a verb whose write would count again if it were made again. */
export function retryable(command: Command): Command {
  return command.option('--idempotency-key <KEY>', 'your own name for this write; each is taken once');
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function bookFormat(text: string): BookFormat {
  const format = FORMAT_NAMES.find((name) => name === text.toUpperCase());
  if (format) return format;
  throw new InvalidArgumentError(`It must be one of ${FORMAT_NAMES.join(', ')}.`);
}

/** Parses names with commas between them, or `none`. */
export function someOf<Name extends string>(names: readonly Name[]): (text: string) => Name[] {
  return (text) => {
    const typed = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter((word) => word && word !== 'none');
    if (typed.every((word) => names.some((name) => name === word))) return typed as Name[];
    throw new InvalidArgumentError(`Name some of ${names.join(', ')}, or none.`);
  };
}
