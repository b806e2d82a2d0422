import { type Facts, MAX_MONTHS, type Member } from '@rainforest/client';
import type { Command } from 'commander';
import { Context, retryable, verb, wholeNumber } from '../context.ts';

function describe(member: Member, { month }: Facts): string {
  const { account, name, memberNumber, paidThrough, closed, suspended } = member;
  return [
    account,
    closed ? '(closed)' : name,
    memberNumber && `no. ${memberNumber}`,
    paidThrough >= month ? `paid through month ${paidThrough}` : 'not subscribed',
    suspended && 'suspended',
  ]
    .filter(Boolean)
    .join('  ');
}

export function addMemberVerbs(program: Command): void {
  verb(program, 'members', 'list the members (librarian or treasurer)', 'rainforest members --search M-0042')
    .option('--search <WORDS>', 'in names, account numbers and member numbers')
    .action(async ({ search = '' }: { search?: string }, command: Command) => {
      const context = new Context(command);
      const members = await (await context.unlock()).members.search({ words: search });
      const library = await context.facts();
      context.print(
        members,
        members.length > 0 ? members.map((each) => describe(each, library)) : ['No members.'],
      );
    });

  verb(
    program,
    'member-number <ACCOUNT> <NUMBER>',
    'set a member’s number in the library’s own records; an empty one removes it (librarian)',
    'rainforest member-number 1234-5671 M-0042',
  ).action(async (account: string, number: string, _: unknown, command: Command) => {
    const context = new Context(command);
    const { members } = await context.unlock();
    await members.setMemberNumber(account, number);
    const member = await members.find(account);
    context.print(member, [describe(member, await context.facts())]);
  });

  retryable(
    verb(
      program,
      'grant <ACCOUNT>',
      'give a member months at no charge (librarian)',
      'rainforest grant 1234-5671 --months 3',
    ),
  )
    .option('--months <N>', 'how many', wholeNumber(1, MAX_MONTHS), 1)
    .action(async (account: string, { months }: { months: number }, command: Command) => {
      const context = new Context(command);
      const { members } = await context.unlock();
      const { repeated } = await members.grantMonths(account, months, context.writeOptions);
      const member = await members.find(account);
      context.print({ ...member, repeated }, [describe(member, await context.facts())]);
    });
}
