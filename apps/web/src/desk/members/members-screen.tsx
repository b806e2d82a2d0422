'use client';

import type { Member } from '@rainforest/client';
import { type MemberGroup, type MemberQuery, memberSearch } from '@rainforest/client/keyless';
import { type ReactNode, useMemo, useState } from 'react';
import { standing } from '../../account/standing.ts';
import { count } from '../../session/library/format.ts';
import { MEMBER, queryClient } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ExportButton } from '../export-button.tsx';
import { useMembers } from '../queries.ts';
import { Table } from '../table.tsx';
import { InviteButton } from './invite-button.tsx';
import { Marks } from './marks.tsx';
import { MemberLink } from './member-link.tsx';
import styles from './members.module.css';

type Search = Required<MemberQuery>;

const GROUP_LABELS: Record<MemberGroup, string> = {
  all: 'Everyone',
  subscribed: 'Subscribed',
  lapsing: 'In their last month',
  unsubscribed: 'Not subscribed',
  staff: 'Staff',
  suspended: 'Suspended',
  refund: 'Offered a refund',
  closed: 'Closed accounts',
};
const ROWS_AT_ONCE = 50;
/** Back returns to the search, although a name may not go in the address. */
const LAST_SEARCH = [MEMBER, 'desk', 'search'];

export function MembersScreen(): ReactNode {
  const { roles, library } = useStaffStatus();
  const members = useMembers();
  return (
    <Card title="Members" intro="Choose one to see their account, and what you can do for them.">
      <Row>
        {library.invitationOnly && roles.includes('librarian') && <InviteButton />}
        <ExportButton list="members" />
      </Row>
      <Loaded query={members} label="Reading the list of members…">
        {(all) => <Directory members={all} />}
      </Loaded>
    </Card>
  );
}

function Directory({ members }: { members: Member[] }): ReactNode {
  const { library } = useStaffStatus();
  const [query, setQuery] = useState<Search>(
    queryClient.getQueryData<Search>(LAST_SEARCH) ?? { words: '', group: 'all' },
  );
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const search = useMemo(() => memberSearch(members, library.month), [members, library.month]);
  const found = search(query);

  function change(next: Search): void {
    queryClient.setQueryData(LAST_SEARCH, next);
    setQuery(next);
    setShown(ROWS_AT_ONCE);
  }

  return (
    <>
      <search className={styles.search}>
        <TextField
          label="Name or account number"
          type="search"
          autoComplete="off"
          maxLength={200}
          value={query.words}
          onChange={(words) => {
            change({ ...query, words });
          }}
        />
        <Select
          label="Show"
          options={GROUP_LABELS}
          value={query.group}
          onChange={(group) => {
            change({ ...query, group: group as MemberGroup });
          }}
        />
      </search>
      <Hint>
        <span role="status">
          {found.length > 0
            ? count(found.length, 'member')
            : 'Nobody matches. Try a part of the name, or show everyone.'}
        </span>
      </Hint>
      {found.length > 0 && (
        <Table
          label="Members"
          rows={found.slice(0, shown)}
          keyOf={({ account }) => account}
          columns={[
            { title: 'Name', cell: (member) => <MemberLink {...member} /> },
            { title: 'Account', kind: 'minor', cell: ({ account }) => account },
            { title: 'Subscription', cell: (member) => standing(member, library) },
            { title: 'Notes', cell: (member) => <Marks member={member} /> },
          ]}
        />
      )}
      {found.length > shown && (
        <Row>
          <Button
            onPress={() => {
              setShown(shown + ROWS_AT_ONCE);
            }}
          >
            Show more
          </Button>
        </Row>
      )}
    </>
  );
}
