import { type DepositOrder, formatAmount, MAX_GIFTS, MAX_MONTHS, type Receipt } from '@rainforest/client';
import type { Command } from 'commander';
import { Context, retryable, verb, wholeNumber } from '../context.ts';
import { count, day, warn } from '../output.ts';
import { printStatus } from './accounts.ts';
import { readAmount } from './decimals.ts';

export type DepositOptions = Pick<DepositOrder, 'reference' | 'buyMonths'>;
export const BUY_MONTHS = 'buy the most months that it covers, and put only the rest in her balance';

const RECEIPT_KINDS: Record<Receipt['kind'], string> = {
  deposit: 'Deposit',
  gift: 'Gift code',
  payment: 'Payment',
  refund: 'Refund',
  grant: 'Given by the library',
  movedIn: 'Moved here',
  movedOut: 'Moved away',
};

export function addBillingVerbs(program: Command): void {
  retryable(
    verb(
      program,
      'deposit <ACCOUNT> <AMOUNT>',
      'record money that a member has paid in (treasurer)',
      'rainforest deposit 1234-5671 20.00 --reference receipt-0042',
    ),
  )
    .option('--reference <TEXT>', 'such as a receipt’s number; each is taken once')
    .option('--buy-months', BUY_MONTHS)
    .action(async (account: string, amount: string, options: DepositOptions, command: Command) => {
      const context = new Context(command);
      const order = {
        account,
        amount: await readAmount(context, amount),
        ...options,
        ...context.writeOptions,
      };
      const library = await context.facts();
      const deposit = await (await context.unlock()).treasury.deposit(order);
      const bought = deposit.months
        ? `, of which ${formatAmount(deposit.price, library)} bought ${count(deposit.months, 'month')}`
        : '';
      const what = `${formatAmount(deposit.amount, library)} for account ${deposit.account}${bought}`;
      if (deposit.differs) {
        context.notice(
          { differs: true },
          'This deposit was NOT recorded: its reference belongs to another. If it is a further payment, give it a reference of its own.',
        );
      }
      context.print(deposit, [
        deposit.repeated
          ? `${deposit.differs ? 'That reference' : 'This'} was recorded before, as ${what}. Nothing was added.`
          : `Recorded ${what}.`,
      ]);
    });

  retryable(
    verb(
      program,
      'subscribe',
      'pay from your balance; a subscriber extends',
      'rainforest subscribe --months 3',
    ),
  )
    .option('--months <N>', 'how many', wholeNumber(1, MAX_MONTHS), 1)
    .action(async ({ months }: { months: number }, command: Command) => {
      const context = new Context(command);
      const paid = await (await context.unlock()).subscribe({ months, ...context.writeOptions });
      if (!paid.repeated && paid.monthsBought < months)
        warn(
          `Months came to the account from elsewhere just now, so this paid for ${paid.monthsBought} of ${months}.`,
        );
      printStatus(context, paid);
    });

  verb(
    program,
    'receipts',
    'list the money and months that came to your account or left it',
    'rainforest receipts',
  ).action(async (_: unknown, command: Command) => {
    const context = new Context(command);
    const [library, receipts] = [await context.facts(), await (await context.unlock()).receipts()];
    const lines = receipts.map(({ at, kind, amount, months, tax, number, voided }) =>
      [
        day(at),
        RECEIPT_KINDS[kind],
        amount && formatAmount(amount, library),
        months && count(months, 'month'),
        tax && `with ${formatAmount(tax, library)} tax`,
        number && `no. ${number}`,
        voided && 'void',
      ]
        .filter(Boolean)
        .join('  '),
    );
    context.print(receipts, lines.length > 0 ? lines : ['There are no receipts.']);
  });

  retryable(verb(program, 'gift <AMOUNT>', 'make gift codes (treasurer)', 'rainforest gift 25.00 --count 10'))
    .option('--count <N>', 'how many', wholeNumber(1, MAX_GIFTS), 1)
    .action(async (amount: string, options: { count: number }, command: Command) => {
      const context = new Context(command);
      const order = { amount: await readAmount(context, amount), ...options, ...context.writeOptions };
      const codes = await (await context.unlock()).treasury.gift(order);
      context.print(codes, codes);
    });

  verb(
    program,
    'gifts',
    'list the latest gift codes, with those that a committee approved (treasurer)',
    'rainforest gifts',
  ).action(async (_: unknown, command: Command) => {
    const context = new Context(command);
    const [library, { items }] = [await context.facts(), await (await context.unlock()).treasury.gifts()];
    const lines = items.map(({ id, code, amount, readable, state, exposed }) =>
      readable
        ? `${code}  ${formatAmount(amount, library)}  ${state}${exposed ? '  (a treasurer who was shut out could read it)' : ''}`
        : `${id}  (under an earlier treasury key)  ${state}`,
    );
    context.print(items, lines.length > 0 ? lines : ['There are no gift codes.']);
  });

  retryable(
    verb(
      program,
      'redeem <CODE...>',
      'add a gift code to your balance',
      'rainforest redeem 7Q2M-K9XD-4HBT-R6WN-0CEP-J3VA-8GYS-F5Z1',
    ),
  ).action(async (groups: string[], _: unknown, command: Command) => {
    const context = new Context(command);
    printStatus(context, await (await context.unlock()).redeem(groups.join(''), context.writeOptions));
  });
}
