import { basename } from 'node:path';
import { type Change, MAX_MONTHS, type Policy } from '@rainforest/client';
import { Max } from '@rainforest/protocol/limits';
import type { Command } from 'commander';
import { printProposal } from '../committee-output.ts';
import { Context, retryable, someOf, verb, wholeNumber } from '../context.ts';
import { readBytes, readText, wrongCall } from '../tool-files.ts';
import { accountAlgorithm, type RoleOptions, rolesOf, withRoleOptions } from './accounts.ts';
import { BUY_MONTHS, type DepositOptions } from './billing.ts';
import { decimalsArgument, readAmount } from './decimals.ts';
import { inviteesForCommittee } from './invitations.ts';
import { type BankOptions, bankOf, withBankOptions, withPlan } from './settings.ts';

const GUARDS = ['roles', 'prices', 'money', 'months', 'enclaves'] as const;

type Amount = (typed: string) => Promise<number>;

interface PolicyOptions {
  guard?: (typeof GUARDS)[number][];
  allowance?: string;
  stewardAllowance?: string;
}

function withPolicyOptions(command: Command): Command {
  return command
    .option('--guard <LIST>', `what needs the committee, of ${GUARDS.join(',')}`, someOf(GUARDS))
    .option('--allowance <AMOUNT>', 'what each treasurer may issue alone in a calendar month')
    .option('--steward-allowance <AMOUNT>', 'what the steward may record alone in a calendar month');
}

async function policyOf(
  { guard, allowance, stewardAllowance }: PolicyOptions,
  amount: Amount,
): Promise<Partial<Policy> | undefined> {
  if (!guard && allowance === undefined && stewardAllowance === undefined) return undefined;
  return {
    ...(guard && Object.fromEntries(GUARDS.map((name) => [name, guard.includes(name)]))),
    ...(allowance !== undefined && { allowance: await amount(allowance) }),
    ...(stewardAllowance !== undefined && { stewardAllowance: await amount(stewardAllowance) }),
  };
}

async function submit(
  command: Command,
  changeWith: (amount: Amount, context: Context) => Change | Promise<Change>,
): Promise<void> {
  const context = new Context(command);
  const change = await changeWith((typed) => readAmount(context, typed), context);
  printProposal(context, await (await context.unlock()).committee.propose(change, context.writeOptions));
}

export function addProposeVerbs(committee: Command): void {
  withPolicyOptions(
    verb(
      committee,
      'form <ACCOUNT...>',
      'ask librarians to form the committee, or to take over from the present one',
      'rainforest committee form 1234-5671 2345-6782 3456-7893 --threshold 2 --allowance 500',
    )
      .requiredOption('--threshold <T>', 'how many of them must approve', wholeNumber(2, 6))
      .option(
        '--bar <ACCOUNT...>',
        'members who leave and may take no part in the handover, as after a theft',
      ),
  ).action(
    (accounts: string[], options: PolicyOptions & { threshold: number; bar?: string[] }, command: Command) =>
      submit(command, async (amount) => ({
        kind: 'committee',
        accounts,
        threshold: options.threshold,
        barred: options.bar,
        policy: await policyOf(options, amount),
      })),
  );

  verb(
    committee,
    'sign <FILE>',
    'ask the committee to sign a file',
    'rainforest committee sign minutes.pdf',
  ).action((file: string, _: unknown, command: Command) =>
    submit(command, async () => ({ kind: 'file', name: basename(file), contents: await readBytes(file) })),
  );

  const parent = verb(
    committee,
    'propose',
    'ask the committee to approve a change',
    'rainforest committee propose price 12.00',
  );
  const proposing = (usage: string, summary: string, example: string): Command =>
    retryable(verb(parent, usage, summary, `rainforest committee propose ${example}`));

  proposing('price <AMOUNT>', 'set the price of a month', 'price 12.00').action(
    (price: string, _: unknown, command: Command) =>
      submit(command, async (amount) => ({ kind: 'prices', price: await amount(price) })),
  );

  proposing('plan', 'set the price of several months, or remove their plan', 'plan 12 99.00')
    .argument('<MONTHS>', 'how many', wholeNumber(2, MAX_MONTHS))
    .argument('<AMOUNT>', 'their price, or none')
    .action((months: number, price: string, _: unknown, command: Command) =>
      submit(command, async (_amount, context) => {
        const from = await context.facts();
        return { kind: 'prices', from, plans: await withPlan(context, from.plans, months, price) };
      }),
    );

  proposing('decimals', 'settle how many decimals an older library’s amounts have', 'decimals 2')
    .argument('<N>', 'how many were meant', decimalsArgument)
    .action((decimals: number, _: unknown, command: Command) =>
      submit(command, () => ({ kind: 'prices', decimals })),
    );

  withRoleOptions(
    proposing('roles <ACCOUNT>', 'set a member’s staff roles', 'roles 1234-5671 --give treasurer'),
  ).action((account: string, options: RoleOptions, command: Command) =>
    submit(command, () => ({ kind: 'roles', account, ...rolesOf(options) })),
  );

  proposing('deposit <ACCOUNT> <AMOUNT>', 'record a deposit past your allowance', 'deposit 1234-5671 900.00')
    .option('--reference <TEXT>', 'such as a receipt’s number; each is taken once')
    .option('--buy-months', BUY_MONTHS)
    .action((account: string, typed: string, { reference, buyMonths }: DepositOptions, command: Command) =>
      submit(command, async (amount) => ({
        kind: 'deposit',
        account,
        amount: await amount(typed),
        reference,
        buyMonths,
      })),
    );

  proposing('gift <AMOUNT>', 'make gift codes past your allowance', 'gift 25.00 --count 40')
    .option('--count <N>', 'how many', wholeNumber(1, Max.GIFTS_PER_REQUEST), 1)
    .action((typed: string, { count }: { count: number }, command: Command) =>
      submit(command, async (amount) => ({ kind: 'gifts', amount: await amount(typed), count })),
    );

  proposing(
    'treasury',
    'become the only treasurer, when no other can be trusted to appoint one',
    'treasury',
  ).action((_: unknown, command: Command) => submit(command, () => ({ kind: 'treasury' })));

  proposing('months <ACCOUNT>', 'give a member free months', 'months 1234-5671 --months 3')
    .option('--months <N>', 'how many', wholeNumber(1, MAX_MONTHS), 1)
    .action((account: string, { months }: { months: number }, command: Command) =>
      submit(command, () => ({ kind: 'grant', account, months })),
    );

  proposing('invitations <CSV>', 'invite the rows that bring months', 'invitations members.csv').action(
    (path: string, _: unknown, command: Command) =>
      submit(command, async (_amount, context) => ({
        kind: 'invitations',
        invitees: await inviteesForCommittee(await context.unlock(), path),
      })),
  );

  proposing('steward', 'appoint the steward that the library’s server offers', 'steward').action(
    (_: unknown, command: Command) => submit(command, () => ({ kind: 'steward' })),
  );

  withBankOptions(
    proposing(
      'bank',
      'change where members send transfers',
      'bank --bank-holder "Canopy Books" --iban DE89370400440532013000',
    ),
  ).action((options: BankOptions, command: Command) =>
    submit(command, async (_amount, context) => {
      const library = await context.facts();
      const bank = bankOf(options, library);
      if (!bank) throw wrongCall('Give --bank-holder, --iban, --bic or --bank-text');
      return { kind: 'bank', bank, from: library.bank };
    }),
  );

  proposing('move <FROM> <TO>', 'move what is left of a subscription', 'move 1234-5671 2345-6782').action(
    (from: string, to: string, _: unknown, command: Command) =>
      submit(command, () => ({ kind: 'move', from, to })),
  );

  proposing('enclave <APPLICATION>', 'admit another organisation’s enclave', 'enclave south.json').action(
    (file: string, _: unknown, command: Command) =>
      submit(command, async () => ({ kind: 'enclave', application: await readText(file) })),
  );

  proposing('retired [ALGORITHM...]', 'replace the list of retired algorithms', 'retired ML-DSA-44').action(
    (names: string[], _: unknown, command: Command) =>
      submit(command, () => ({ kind: 'algorithms', retired: names.map(accountAlgorithm) })),
  );

  withPolicyOptions(
    proposing(
      'policy',
      'change what needs the committee',
      'policy --guard roles,prices,money --allowance 200',
    ),
  ).action((options: PolicyOptions, command: Command) =>
    submit(command, async (amount) => {
      const policy = await policyOf(options, amount);
      if (!policy) throw wrongCall('Give --guard, --allowance or --steward-allowance');
      return { kind: 'policy', policy };
    }),
  );
}
