import { type Facts, formatAmount, parseAmount, RainforestError, type Session } from '@rainforest/client';
import { readingsOf } from '@rainforest/client/keyless';
import { hasCode } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { Command } from 'commander';
import { Context, verb, wholeNumber } from '../context.ts';
import { warn } from '../output.ts';
import { askYesOrNo, isTerminal } from '../prompts.ts';

export const decimalsArgument = wholeNumber(0, Max.DECIMALS);

/** Empty for a library whose decimals are settled. */
export function decimalsQuestion(library: Facts): string[] {
  if (library.decimals !== null) return [];
  const { subject, readings } = readingsOf(library);
  return [
    `Devices disagree on the decimals of ${library.currency}, and this library has not recorded which it meant.`,
    'No amount can be entered until a librarian has answered, once.',
    ...readings.map(
      ({ decimals, amount }) => `If ${subject} is ${amount}, she runs \`rainforest decimals ${decimals}\`.`,
    ),
  ];
}

const unanswered = (library: Facts): RainforestError =>
  new RainforestError('BAD_INPUT', decimalsQuestion(library).join(' '));

async function settle(session: Session, from: Facts, decimals: number): Promise<Facts> {
  await session.updateSettings({ decimals, from }).catch((error: unknown) => {
    if (!hasCode(error, 'NEEDS_APPROVAL')) throw error;
    const advice = `Ask for it with \`rainforest committee propose decimals ${decimals}\`.`;
    throw new RainforestError(error.code, `${error.message} ${advice}`);
  });
  return (await session.status()).library;
}

/** The library's facts, with decimals. If it has none yet, a librarian at a terminal is asked now. */
async function settledFacts(context: Context): Promise<Facts> {
  const library = await context.facts();
  if (library.decimals !== null) return library;
  if (!isTerminal() || context.json) throw unanswered(library);
  const session = await context.unlock();
  if (!(await session.status()).roles.includes('librarian')) throw unanswered(library);
  const { subject, readings } = readingsOf(library);
  warn(
    `Devices disagree on the decimals of ${library.currency}, so ${subject} reads as ${readings.map(({ amount }) => amount).join(' or as ')}.`,
  );
  warn('Your answer holds for every balance too. Once money is recorded, it cannot be undone.');
  for (const { decimals, amount } of readings)
    if (await askYesOrNo(`Is it ${amount}?`)) return settle(session, library, decimals);
  throw unanswered(library);
}

/** Reads an amount in the library's currency. */
export async function readAmount(context: Context, typed: string): Promise<number> {
  return parseAmount(typed, await settledFacts(context));
}

export function addDecimalsVerb(program: Command): void {
  verb(
    program,
    'decimals',
    'show how many decimals amounts have; a librarian settles them in an older library',
    'rainforest decimals 2',
  )
    .argument('[N]', 'how many were meant', decimalsArgument)
    .action(async (answer: number | undefined, _: unknown, command: Command) => {
      const context = new Context(command);
      const library =
        answer === undefined
          ? await settledFacts(context)
          : await settle(await context.unlock(), await context.facts(), answer);
      const { currency, decimals, price } = library;
      context.print({ currency, decimals, price }, [
        `Amounts in ${currency} have ${decimals || 'no'} decimals, so a month costs ${formatAmount(price, library)}.`,
      ]);
    });
}
