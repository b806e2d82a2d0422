import { formatAmount, type RecordedDeposit } from '@rainforest/client';
import type { Command } from 'commander';
import { Context, retryable, verb } from '../context.ts';
import { count, day } from '../output.ts';
import { wrongCall, writeOutputs } from '../tool-files.ts';
import { readAmount } from './decimals.ts';

const UNREADABLE = '(under an earlier treasury key)';

export function addTreasuryVerbs(program: Command): void {
  verb(program, 'deposits', 'list the deposits, newest first (treasurer)', 'rainforest deposits --all')
    .option('--all', 'not only the latest')
    .action(async ({ all }: { all?: boolean }, command: Command) => {
      const context = new Context(command);
      const [library, { treasury }] = [await context.facts(), await context.unlock()];
      const deposits: RecordedDeposit[] = [];
      let after: string | null = null;
      do {
        const page = await treasury.deposits({ after });
        deposits.push(...page.items);
        after = page.next;
      } while (all && after);
      const lines = deposits.map(
        ({ id, issuedAt, account, name, readable, amount, months, state, reference }) =>
          [
            id,
            day(issuedAt),
            `${account} ${name}`,
            readable ? formatAmount(amount, library) : UNREADABLE,
            months > 0 && `bought ${count(months, 'month')}`,
            state,
            reference,
          ]
            .filter(Boolean)
            .join('  '),
      );
      if (after) lines.push('--all also lists the earlier ones.');
      context.print(deposits, lines.length > 0 ? lines : ['There are no deposits.']);
    });

  verb(
    program,
    'void <ID>',
    'take back an unspent deposit with the months that it bought, or a gift code (treasurer)',
    'rainforest void 5f0c1a7e9b3d4c62a8e1f7d03b96c245',
  ).action(async (id: string, _: unknown, command: Command) => {
    const context = new Context(command);
    await (await context.unlock()).treasury.void(id);
    context.print({ id }, ['It is void.']);
  });

  retryable(
    verb(
      program,
      'refund <ACCOUNT> [AMOUNT]',
      'offer a member money back from her balance (treasurer)',
      'rainforest refund 1234-5671 10.00',
    ),
  )
    .option('--withdraw', 'end the offer')
    .action(
      async (
        account: string,
        typed: string | undefined,
        { withdraw = false }: { withdraw?: boolean },
        command: Command,
      ) => {
        if (withdraw === (typed !== undefined)) throw wrongCall('Give either an amount or --withdraw');
        const context = new Context(command);
        const amount = typed === undefined ? undefined : await readAmount(context, typed);
        const { treasury, members } = await context.unlock();
        await (amount === undefined
          ? treasury.withdrawRefund(account)
          : treasury.offerRefund(account, amount, context.writeOptions));
        const member = await members.find(account);
        const who = `${member.name} (${member.account})`;
        context.print(member, [
          member.refund
            ? `${who} is offered ${formatAmount(member.refund.amount, await context.facts())}. Pay it out once \`rainforest refunds\` lists it.`
            : `Nothing is on offer to ${who}.`,
        ]);
      },
    );

  verb(
    program,
    'refunds',
    'list the refunds that members have accepted (treasurer)',
    'rainforest refunds',
  ).action(async (_: unknown, command: Command) => {
    const context = new Context(command);
    const [library, refunds] = [await context.facts(), await (await context.unlock()).treasury.refunds()];
    const lines = refunds.map(
      ({ acceptedAt, account, name, amount }) =>
        `${day(acceptedAt)}  ${account} ${name}  ${formatAmount(amount, library)}`,
    );
    context.print(refunds, lines.length > 0 ? lines : ['No refund has been accepted.']);
  });

  verb(
    program,
    'incidents',
    'list the card payments that were refunded, disputed or not credited (treasurer)',
    'rainforest incidents',
  )
    .option('--settle <ID>', 'first mark this one as dealt with')
    .action(async ({ settle }: { settle?: string }, command: Command) => {
      const context = new Context(command);
      const [library, { treasury }] = [await context.facts(), await context.unlock()];
      if (settle !== undefined) await treasury.settleIncident(settle);
      const incidents = await treasury.incidents();
      const lines = incidents.map(
        ({ id, reportedAt, kind, account, name, readable, amount, reference, deposit, settled }) =>
          [
            id,
            day(reportedAt),
            kind,
            account && `${account} ${name}`,
            readable ? formatAmount(amount, library) : UNREADABLE,
            reference,
            deposit && `deposit ${deposit}`,
            settled ? 'settled' : 'open',
          ]
            .filter(Boolean)
            .join('  '),
      );
      context.print(incidents, lines.length > 0 ? lines : ['There are no incidents.']);
    });

  verb(
    program,
    'totals',
    'show what the library owes its members in all (treasurer)',
    'rainforest totals',
  ).action(async (_: unknown, command: Command) => {
    const context = new Context(command);
    const [library, totals] = [await context.facts(), await (await context.unlock()).treasury.totals()];
    const line = (label: string, amount: number): string =>
      label.padEnd(24) + formatAmount(amount, library).padStart(14);
    context.print(totals, [
      line('Paid in', totals.paidIn),
      line('Gift codes redeemed', totals.giftsRedeemed),
      line('Spent on months', totals.spent),
      line('Refunded', totals.refunded),
      line('Owed to members', totals.owed),
      line('Gift codes not redeemed', totals.giftsOutstanding),
      ...(totals.unreadable ? [`This leaves out ${count(totals.unreadable, 'record')} ${UNREADABLE}.`] : []),
    ]);
  });

  verb(
    program,
    'report <MONTH>',
    'save all the money that moved in a calendar month, as CSV (treasurer)',
    'rainforest report 2027-01 --out january.csv',
  )
    .requiredOption('--out <FILE>', 'a new file')
    .action(async (month: string, { out }: { out: string }, command: Command) => {
      const context = new Context(command);
      const content = await (await context.unlock()).treasury.report(month);
      await writeOutputs({ path: out, content, isSecret: true });
      context.print({ file: out }, [`Saved ${out}.`]);
    });
}
