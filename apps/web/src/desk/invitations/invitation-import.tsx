import type { Invitation, InvitedRow } from '@rainforest/client';
import { MAX_INVITATIONS_FILE_SIZE, MAX_INVITEES_PER_PROPOSAL } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { Download, FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { count } from '../../session/library/format.ts';
import { MEMBER, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { download } from '../../ui/download.ts';
import { Card, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import { readChosen } from '../chosen-files.ts';
import { AskDialog } from '../committee/ask-dialog.tsx';
import { ask } from '../queries.ts';
import { LongTable } from '../table.tsx';

function example(): Blob {
  const paidUntil = `${new Date().getFullYear() + 1}-06-30`;
  // The mark in front tells Excel that it is UTF-8.
  return new Blob(
    [`\ufeffname,member number,paid until\r\nFirst Reader,1001,${paidUntil}\r\nSecond Reader,1002,\r\n`],
    { type: 'text/csv' },
  );
}

const needsApproval = (row: InvitedRow): boolean =>
  row.outcome === 'refused' && row.error.code === 'NEEDS_APPROVAL';

/** From a list of members to their invitations, by way of a preview. */
export function InvitationImport({ onShow }: { onShow: (invitations: Invitation[]) => void }): ReactNode {
  const invite = useMutation({
    mutationFn: (csv: Uint8Array) => ask((desk) => desk.members.importInvitations(csv)),
    onSuccess(rows) {
      const made = rows.flatMap((row) =>
        row.outcome !== 'refused' && row.invitation ? [row.invitation] : [],
      );
      if (made.length > 0) onShow(made);
    },
    onSettled: () => refresh(MEMBER),
  });
  const preview = useMutation({
    async mutationFn(file: File) {
      invite.reset();
      // One byte past the limit is enough for the SDK to refuse it.
      const csv = await readChosen(file, 0, MAX_INVITATIONS_FILE_SIZE + 1);
      return { csv, rows: await ask((desk) => desk.members.importInvitations(csv, { dryRun: true })) };
    },
  });
  useLeaveWarning(invite.isPending);
  const { csv, rows: planned = [] } = preview.data ?? {};
  const rows = invite.data ?? planned;
  const fresh = rows.filter(({ outcome }) => outcome === 'invited').length;

  return (
    <Card
      title="Bring in your members"
      intro="From a CSV file with each person’s name, member number and paid-until date, this makes personal invitations that carry those months. Choosing it twice invites nobody twice."
    >
      <Row>
        <FileTrigger
          acceptedFileTypes={['.csv', '.tsv', '.txt']}
          onSelect={(files) => {
            if (files?.[0]) preview.mutate(files[0]);
          }}
        >
          <Button icon={FileSpreadsheet} isPending={preview.isPending} isDisabled={invite.isPending}>
            Choose a CSV file
          </Button>
        </FileTrigger>
        <Button
          variant="quiet"
          icon={Download}
          onPress={() => {
            download('members.csv', example());
          }}
        >
          Download an example
        </Button>
      </Row>
      {csv && <Rows rows={rows} isDone={invite.isSuccess} />}
      <ErrorNotice error={preview.error ?? invite.error} />
      {csv && !invite.isSuccess && fresh > 0 && (
        <Row>
          <Button
            variant="primary"
            isPending={invite.isPending}
            onPress={() => {
              invite.mutate(csv);
            }}
          >
            Make {count(fresh, 'invitation')}
          </Button>
        </Row>
      )}
      <AskForMonths rows={rows.filter(needsApproval)} />
    </Card>
  );
}

function Rows({ rows, isDone }: { rows: InvitedRow[]; isDone: boolean }): ReactNode {
  const having = (outcome: InvitedRow['outcome']): InvitedRow[] =>
    rows.filter((row) => row.outcome === outcome);
  const [refused, invited, repeated] = [having('refused'), having('invited'), having('repeated')];
  const words = { invited: isDone ? 'Invited' : 'Will be invited', repeated: 'Invited or a member already' };
  return (
    <>
      <Notice tone={refused.length > 0 ? 'warning' : isDone ? 'success' : 'info'}>
        {invited.length} {isDone ? 'invited' : 'to invite'}
        {repeated.length > 0 && `, ${repeated.length} known already`}
        {refused.length > 0 && `, ${refused.length} refused`}.
      </Notice>
      <LongTable
        label="Rows of the file"
        rows={[...refused, ...invited, ...repeated]}
        keyOf={({ row }) => row}
        columns={[
          { title: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
          { title: 'Row', kind: 'minor', cell: ({ row }) => `Row ${row}` },
          {
            title: 'Number',
            kind: 'minor',
            cell: ({ memberNumber }) => memberNumber && <bdi>{memberNumber}</bdi>,
          },
          { title: 'Months', kind: 'number', cell: ({ months }) => months },
          {
            title: 'Outcome',
            cell: (row) => (row.outcome === 'refused' ? row.error.message : words[row.outcome]),
          },
        ]}
      />
    </>
  );
}

function AskForMonths({ rows }: { rows: InvitedRow[] }): ReactNode {
  const invitees = rows
    .slice(0, MAX_INVITEES_PER_PROPOSAL)
    .map(({ name, memberNumber, months }) => ({ name, memberNumber, months, fromNow: true }));
  return (
    invitees.length > 0 && (
      <Row>
        <DialogButton label="Ask for these months" variant="primary">
          {(close) => (
            <AskDialog
              title="Ask the committee?"
              wish={() => ({ kind: 'invitations', invitees })}
              onAsked={close}
              onCancel={close}
            >
              <p>
                The months in {count(invitees.length, 'invitation')} need the committee. They work once it has
                approved, and you can then print them from the list below.
                {rows.length > invitees.length &&
                  ` Then choose the file again, to ask for the other ${rows.length - invitees.length}.`}
              </p>
            </AskDialog>
          )}
        </DialogButton>
      </Row>
    )
  );
}
