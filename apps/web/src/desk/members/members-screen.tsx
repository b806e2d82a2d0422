'use client';

import type { Member } from '@rainforest/client';
import { type MemberGroup, type MemberQuery, memberSearch } from '@rainforest/client/keyless';
import { type ReactNode, useMemo, useState } from 'react';
import { standing } from '../../account/standing.ts';
import { count } from '../../session/library/format.ts';
import { MEMBER, queryClient } from '../../session/library/queries.ts';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ExportButton } from '../export-button.tsx';
import { useMembers } from '../queries.ts';
import { LongTable, type TableColumn } from '../table.tsx';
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
const NUMBER: TableColumn<Member> = {
  title: 'Number',
  kind: 'minor',
  cell: ({ memberNumber }) => memberNumber && <bdi>{memberNumber}</bdi>,
};
/** Back returns to the search, although a name may not go in the address. */
const LAST_SEARCH = [MEMBER, 'desk', 'search'];

export function MembersScreen(): ReactNode {
  const members = useMembers();
  return (
    <Card title="Members" intro="Choose one to see their account, and what you can do for them.">
      <Row>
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
  const search = useMemo(() => memberSearch(members, library.month), [members, library.month]);
  const found = search(query);

  function change(next: Search): void {
    queryClient.setQueryData(LAST_SEARCH, next);
    setQuery(next);
  }

  return (
    <>
      <search className={styles.search}>
        <TextField
          label="Name or number"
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
      <LongTable
        key={JSON.stringify(query)}
        label="Members"
        rows={found}
        keyOf={({ account }) => account}
        columns={[
          { title: 'Name', cell: (member) => <MemberLink {...member} /> },
          { title: 'Account', kind: 'minor', cell: ({ account }) => account },
          ...(members.some(({ memberNumber }) => memberNumber) ? [NUMBER] : []),
          { title: 'Subscription', cell: (member) => standing(member, library) },
          { title: 'Notes', cell: (member) => <Marks member={member} /> },
        ]}
      />
    </>
  );
}
