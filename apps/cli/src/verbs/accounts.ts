import { formatAmount, parseAmount, subscriptionEnd, type NewAccount, type Status } from '@rainforest/client';
import type { Command } from 'commander';
import { Context, verb } from '../context.ts';
import { day } from '../output.ts';
import { askNewPassphrase, askPhrase } from '../prompts.ts';

interface SetupOptions {
  code: string;
  name: string;
  price: string;
  currency: string;
  founder: string;
}

export function addAccountVerbs(program: Command): void {
  verb(
    program,
    'setup',
    'found the library, and become its librarian and treasurer',
    'rainforest setup --code "$(cat rainforest-data/setup-code)" --name "Canopy Books" --price 9.99',
  )
    .requiredOption('--code <CODE>', 'from the file setup-code in the data folder')
    .requiredOption('--name <LIBRARY>', 'the library’s name')
    .requiredOption('--price <AMOUNT>', 'of one month')
    .option('--currency <CODE>', 'ISO 4217', 'USD')
    .option('--founder <NAME>', 'your own name', 'Librarian')
    .action(async ({ code, name, founder, ...options }: SetupOptions, command: Command) => {
      const context = new Context(command);
      const currency = options.currency.toUpperCase();
      const library = { code, libraryName: name, currency, price: parseAmount(options.price, currency) };
      const passphrase = await askNewPassphrase();
      printNewAccount(context, await context.profile.found({ ...library, name: founder, passphrase }));
    });

  verb(
    program,
    'register',
    'make keys on this device, and open an account',
    'rainforest register --name "Your Name"',
  )
    .requiredOption('--name <NAME>', 'as the library’s staff will see it')
    .option('--invitation <CODE>', 'for a library that takes members by invitation')
    .action(async (member: { name: string; invitation?: string }, command: Command) => {
      const context = new Context(command);
      printNewAccount(
        context,
        await context.profile.register({ ...member, passphrase: await askNewPassphrase() }),
      );
    });

  verb(
    program,
    'recover',
    'restore an account into an empty profile, from its phrase on standard input',
    'rainforest recover --profile ~/new-profile',
  ).action(async (_: unknown, command: Command) => {
    const context = new Context(command);
    const { account } = await context.profile.recover({
      phrase: await askPhrase(),
      passphrase: await askNewPassphrase(),
    });
    context.print({ account }, [`Account ${account} is now on this device.`]);
  });

  verb(program, 'status', 'show your account, balance and subscription', 'rainforest status --json').action(
    async (_: unknown, command: Command) => {
      const context = new Context(command);
      printStatus(context, await (await context.unlock()).status());
    },
  );
}

function printNewAccount(context: Context, { account, phrase }: NewAccount): void {
  context.print({ account, phrase }, [
    `Your account number is ${account}.`,
    '',
    'Write down this recovery phrase. Without it or this device, nobody can open the account again:',
    '',
    `  ${phrase}`,
  ]);
}

export function printStatus(context: Context, status: Status): void {
  const { account, name, roles, balance, subscribed, month, paidThrough, library } = status;
  const lapsed = paidThrough ? `ended with month ${paidThrough}` : 'none';
  const running = (): string =>
    `through month ${paidThrough}, due to end on ${day(subscriptionEnd(library, paidThrough))}`;
  context.print(status, [
    `Library       ${library.name}, month ${month}, ${formatAmount(library.price, library.currency)} a month`,
    `Account       ${account}, ${name} (${roles.join(', ')})`,
    `Balance       ${formatAmount(balance, library.currency)}`,
    `Subscription  ${subscribed ? running() : lapsed}${status.suspended ? ' (suspended)' : ''}`,
    ...(balance < library.price && library.howToPay
      ? ['', 'How to pay:', ...library.howToPay.split('\n')]
      : []),
  ]);
}
