import { stat } from 'node:fs/promises';
import {
  invitationLink,
  invitationsCsv,
  type InvitedRow,
  type Invitee,
  MAX_MONTHS,
  RainforestError,
  type Session,
} from '@rainforest/client';
import { MAX_INVITEES_PER_PROPOSAL } from '@rainforest/client/keyless';
import { ifMissing } from '@rainforest/protocol/if-missing';
import type { Command } from 'commander';
import { Context, retryable, verb, wholeNumber } from '../context.ts';
import { count, day } from '../output.ts';
import { alreadyExists, readBytes, writeOutputs } from '../tool-files.ts';

const describe = ({ name, memberNumber, months }: Invitee): string =>
  [name, memberNumber && `no. ${memberNumber}`, months && count(months, 'month')].filter(Boolean).join(', ');

export function addInvitationVerbs(program: Command): void {
  const parent = verb(
    program,
    'invitation',
    'invite people, and list or withdraw invitations (librarian)',
    'rainforest invitation import members.csv --out links.csv',
  );

  retryable(
    verb(parent, 'create', 'invite one person', 'rainforest invitation create --name "Her Name" --months 12'),
  )
    .option('--name <NAME>', 'whom it is for')
    .option('--member-number <TEXT>', 'hers in the library’s own records')
    .option('--months <N>', 'that she gets at no charge when she joins', wholeNumber(0, MAX_MONTHS), 0)
    .action(async (invitee: Invitee, command: Command) => {
      const context = new Context(command);
      const invitation = await (
        await context.unlock()
      ).members.invite({ ...invitee, ...context.writeOptions });
      const link = invitationLink(invitation.code, context.library.url);
      context.print({ ...invitation, link }, [
        link,
        `It admits one person, until ${day(invitation.expiresAt)}.`,
      ]);
    });

  verb(
    parent,
    'import <CSV>',
    'invite each row of a list of names, member numbers and paid-until dates; nobody is invited twice',
    'rainforest invitation import members.csv --out links.csv',
  )
    .option('--dry-run', 'show what would happen, and change nothing')
    .option('--out <FILE>', 'a new CSV file with everyone’s link, for a mailing')
    .action(
      async (path: string, { dryRun = false, out }: { dryRun?: boolean; out?: string }, command: Command) => {
        const context = new Context(command);
        const csv = await readBytes(path);
        if (out !== undefined && (await stat(out).catch(ifMissing))) throw alreadyExists(out);
        const rows = await (await context.unlock()).members.importInvitations(csv, { dryRun });
        const invitations = rows.flatMap((row) => (row.outcome === 'refused' ? [] : (row.invitation ?? [])));
        if (out !== undefined && !dryRun)
          await writeOutputs({
            path: out,
            content: invitationsCsv(invitations, context.library.url),
            isSecret: true,
          });
        context.print(
          rows,
          rows.map((row) => `Row ${row.row}  ${describe(row)}: ${outcomeOf(row, dryRun)}`),
        );

        const refused = rows.filter((row) => row.outcome === 'refused');
        const [first] = refused;
        if (first) {
          const message = `${refused.length} of ${count(rows.length, 'row')} failed. Row ${first.row}: ${first.error.message}`;
          throw new RainforestError(first.error.code, message);
        }
      },
    );

  verb(parent, 'list', 'list the invitations, newest first', 'rainforest invitation list').action(
    async (_: unknown, command: Command) => {
      const context = new Context(command);
      const invitations = await (await context.unlock()).members.invitations();
      const lines = invitations.map((each) =>
        [each.id, each.state, each.code ?? each.account, describe(each)].filter(Boolean).join('  '),
      );
      context.print(invitations, lines.length > 0 ? lines : ['There are no invitations.']);
    },
  );

  verb(
    parent,
    'withdraw <ID>',
    'end an invitation that nobody has used',
    'rainforest invitation withdraw ID',
  ).action(async (id: string, _: unknown, command: Command) => {
    const context = new Context(command);
    await (await context.unlock()).members.withdrawInvitation(id);
    context.print({ id }, ['It is withdrawn.']);
  });
}

function outcomeOf(row: InvitedRow, dryRun: boolean): string {
  if (row.outcome === 'refused') return row.error.message;
  const words = row.outcome === 'repeated' ? 'invited before' : dryRun ? 'would be invited' : 'invited';
  return row.invitation ? `${words}, ${row.invitation.code}` : words;
}

/** As many as one proposal takes, of the rows that need the committee and are not before it now. */
export async function inviteesForCommittee(
  { members, committee }: Session,
  path: string,
): Promise<Invitee[]> {
  const rows = await members.importInvitations(await readBytes(path), { dryRun: true });
  const keyOf = ({ name, memberNumber }: Invitee): string => JSON.stringify([name, memberNumber]);
  const isAsked = (await committee.proposals()).some(({ kind, isOpen }) => isOpen && kind === 'invitations');
  const listed = isAsked ? await members.invitations() : [];
  const held = new Set(listed.filter(({ state }) => state === 'held').map(keyOf));
  const due = rows.filter(
    (row) => row.outcome === 'refused' && row.error.code === 'NEEDS_APPROVAL' && !held.has(keyOf(row)),
  );
  if (due.length === 0)
    throw new RainforestError('BAD_INPUT', `No row of ${path} is left to put to the committee.`);
  return due
    .slice(0, MAX_INVITEES_PER_PROPOSAL)
    .map(({ name, memberNumber, months }) => ({ name, memberNumber, months, fromNow: true }));
}
