import {
  type AccountAlgorithm,
  denominationOf,
  formatAmount,
  parseAmount,
  subscriptionEnd,
  type NewAccount,
  type StaffRoles,
  type Status,
} from '@rainforest/client';
import { algorithmName, algorithmNumber } from '@rainforest/client/keyless';
import { type Command, Option } from 'commander';
import { Context, someOf, verb } from '../context.ts';
import { day, warn } from '../output.ts';
import { askNewPassphrase, askPhrase } from '../prompts.ts';
import { wrongCall } from '../tool-files.ts';
import { decimalsQuestion } from './decimals.ts';
import { bankLines, labelled } from './settings.ts';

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
      const library = {
        code,
        libraryName: name,
        currency,
        price: parseAmount(options.price, denominationOf(currency)),
      };
      const passphrase = await askNewPassphrase();
      const show = async (founded: NewAccount): Promise<void> => {
        const facts = await context.facts();
        if (facts.name !== name.trim() || facts.currency !== currency || facts.price !== library.price)
          warn(
            `An earlier attempt had founded the library, as ${facts.name} at ${formatAmount(facts.price, facts)} a month. That stands.`,
          );
        printNewAccount(context, founded);
      };
      await context.profile.found({ ...library, name: founder, passphrase, show });
    });

  verb(
    program,
    'register',
    'make keys on this device, and open an account',
    'rainforest register --name "Your Name"',
  )
    .requiredOption('--name <NAME>', 'as the library’s staff will see it')
    .option('--invitation <CODE>', 'if you were sent one')
    .action(async (member: { name: string; invitation?: string }, command: Command) => {
      const context = new Context(command);
      const show = (joined: NewAccount): void => {
        printNewAccount(context, joined);
      };
      await context.profile.register({ ...member, passphrase: await askNewPassphrase(), show });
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

  withRoleOptions(
    verb(
      program,
      'roles <ACCOUNT>',
      'set a member’s staff roles (librarian)',
      'rainforest roles 1234-5671 --give librarian',
    ),
  ).action(async (account: string, options: RoleOptions, command: Command) => {
    const roles = rolesOf(options);
    const context = new Context(command);
    const { members } = await context.unlock();
    await members.setRoles(account, roles);
    const member = await members.find(account);
    context.print(member, [`${member.name} (${member.account}) is now: ${member.roles.join(', ')}.`]);
  });

  verb(
    program,
    'change-algorithm <ALGORITHM>',
    'move your account to another signature algorithm: ML-DSA at any level, or SLH-DSA',
    'rainforest change-algorithm SLH-DSA-SHA2-128f',
  ).action(async (name: string, _: unknown, command: Command) => {
    const context = new Context(command);
    const algorithm = accountAlgorithm(name);
    printStatus(context, await (await context.unlock()).changeAlgorithm(algorithm));
  });

  verb(
    program,
    'retire-algorithm <ALGORITHM...>',
    'stop accounts from signing with an algorithm (librarian)',
    'rainforest retire-algorithm ML-DSA-44',
  )
    .option('--undo', 'allow it again')
    .action(async (names: string[], { undo }: { undo?: boolean }, command: Command) => {
      const context = new Context(command);
      const named = names.map(accountAlgorithm);
      const session = await context.unlock();
      await (undo ? session.retireAlgorithms([], named) : session.retireAlgorithms(named, []));
      const retired = (await session.status()).retiredAlgorithms;
      context.print({ retired }, [
        retired.length > 0 ? `Retired: ${retired.join(', ')}.` : 'No algorithm is retired.',
      ]);
    });
}

const ROLES = ['librarian', 'treasurer'] as const;

export type RoleOptions = Partial<Record<'roles' | 'give' | 'take', (keyof StaffRoles)[]>>;

export function withRoleOptions(command: Command): Command {
  const both = new Option(
    '--roles <LIST>',
    'set both: librarian, treasurer, both with a comma between, or none',
  );
  return command
    .option('--give <LIST>', 'give these roles, and leave any other as it is', someOf(ROLES))
    .option('--take <LIST>', 'take these roles, and leave any other as it is', someOf(ROLES))
    .addOption(both.argParser(someOf(ROLES)).conflicts(['give', 'take']));
}

export function rolesOf({ roles, give = [], take = [] }: RoleOptions): Partial<StaffRoles> {
  if (roles) return { librarian: roles.includes('librarian'), treasurer: roles.includes('treasurer') };
  if (give.length + take.length === 0) throw wrongCall('Name a role with --give, --take or --roles');
  if (give.some((role) => take.includes(role))) throw wrongCall('A role cannot be both given and taken');
  return Object.fromEntries([...give, ...take].map((role) => [role, give.includes(role)]));
}

export const accountAlgorithm = (typed: string): AccountAlgorithm => algorithmName(algorithmNumber(typed));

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
    `Library       ${library.name}, month ${month}, ${formatAmount(library.price, library)} a month`,
    `Account       ${account}, ${name} (${roles.join(', ')})`,
    `Signs with    ${status.algorithm}${status.retiredAlgorithms.includes(status.algorithm) ? ', which is retired: use change-algorithm' : ''}`,
    `Balance       ${formatAmount(balance, library)}`,
    `Subscription  ${subscribed ? running() : lapsed}${status.suspended ? ' (suspended)' : ''}`,
    ...(balance < library.price && library.howToPay
      ? ['', 'How to pay:', ...library.howToPay.split('\n')]
      : []),
    ...(balance < library.price && library.bank
      ? ['', ...bankLines(library), ...labelled('Reference', account)]
      : []),
    ...(library.decimals === null ? ['', ...decimalsQuestion(library)] : []),
  ]);
}
