import type { Invitation, ListedInvitation } from '@rainforest/client';
import { fold } from '@rainforest/protocol/search-words';
import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, Hint, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { ask, useDeskQuery } from '../queries.ts';
import { LongTable, type TableColumn } from '../table.tsx';

const STATES = {
  open: 'Open',
  held: 'Awaits the committee',
  used: 'Used',
  withdrawn: 'Withdrawn',
  expired: 'Expired',
};
const SEARCHABLE_FROM = 10;

const isShowable = (listed: ListedInvitation): listed is ListedInvitation & Invitation =>
  listed.code !== null;
const titleOf = ({ name, createdAt }: ListedInvitation): string => name || `Made on ${formatDate(createdAt)}`;

export function InvitationList({ onShow }: { onShow: (invitations: Invitation[]) => void }): ReactNode {
  const query = useDeskQuery(['invitations'], (desk) => desk.members.invitations());
  const [words, setWords] = useState('');
  const [doomed, setDoomed] = useState<ListedInvitation>();
  const close = (): void => {
    setDoomed(undefined);
  };
  const columns: TableColumn<ListedInvitation>[] = [
    { title: 'For', cell: (listed) => <bdi>{titleOf(listed)}</bdi> },
    { title: 'Number', kind: 'minor', cell: ({ memberNumber }) => memberNumber && <bdi>{memberNumber}</bdi> },
    { title: 'Months', kind: 'number', cell: ({ months }) => months },
    {
      title: 'State',
      cell: ({ state }) => <Badge tone={state === 'open' ? 'good' : 'plain'}>{STATES[state]}</Badge>,
    },
    {
      title: 'Actions',
      kind: 'actions',
      cell: (listed) => (
        <>
          {isShowable(listed) && (
            <Button
              variant="quiet"
              onPress={() => {
                onShow([listed]);
              }}
            >
              Show
            </Button>
          )}
          {(listed.state === 'open' || listed.state === 'held') && (
            <Button
              variant="quiet"
              onPress={() => {
                setDoomed(listed);
              }}
            >
              Withdraw
            </Button>
          )}
        </>
      ),
    },
  ];
  return (
    <Loaded query={query} label="Reading the invitations…">
      {(all) => {
        if (all.length === 0) return <Hint>No invitations yet.</Hint>;
        const wanted = fold(words.trim());
        const found = all.filter(({ name, memberNumber }) =>
          fold(`${name} ${memberNumber}`).includes(wanted),
        );
        const open = found.filter(isShowable);
        return (
          <>
            {all.length >= SEARCHABLE_FROM && (
              <TextField
                label="Name or member number"
                type="search"
                autoComplete="off"
                value={words}
                onChange={setWords}
              />
            )}
            {open.length > 1 && (
              <Row>
                <Button
                  icon={Printer}
                  onPress={() => {
                    onShow(open);
                  }}
                >
                  Print {count(open.length, 'open invitation')}
                </Button>
              </Row>
            )}
            <LongTable
              key={words}
              label="Invitations"
              columns={columns}
              rows={found}
              keyOf={({ id }) => id}
            />
            {doomed && (
              <ActionDialog
                title="Withdraw this invitation?"
                confirm="Withdraw it"
                isDangerous
                act={() => ask((desk) => desk.members.withdrawInvitation(doomed.id))}
                onDone={close}
                onCancel={close}
              >
                <p>
                  <strong>
                    <bdi>{titleOf(doomed)}</bdi>
                  </strong>
                </p>
                <p>Its link and its card stop working. This cannot be undone, but you can make another.</p>
              </ActionDialog>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
