'use client';

import type { Member } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { standing } from '../../account/standing.ts';
import { formatDate } from '../../session/library/format.ts';
import { useLibraryInfo } from '../../session/library/queries.ts';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, FactList, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useStaffStatus } from '../desk.tsx';
import { DepositForm } from '../money/deposit-form.tsx';
import { DepositList } from '../money/deposit-list.tsx';
import { useDeskQuery } from '../queries.ts';
import { History } from './history.tsx';
import { Marks } from './marks.tsx';
import { nameOf, useLinkedAccount } from './member-link.tsx';
import { type Task, tasksFor } from './tasks.ts';
import styles from './members.module.css';

export function MemberScreen(): ReactNode {
  const account = useLinkedAccount();
  return (
    <>
      <ButtonLink href="/desk/members/" variant="quiet" icon={ArrowLeft} className={styles.back}>
        All members
      </ButtonLink>
      {account ? (
        <LinkedMember key={account} account={account} />
      ) : (
        <Notice>This address names no member.</Notice>
      )}
    </>
  );
}

function LinkedMember({ account }: { account: string }): ReactNode {
  const isTreasurer = useStaffStatus().roles.includes('treasurer');
  const query = useDeskQuery(['member', account], (desk) =>
    desk.members.find(account, { evenIfClosed: true }),
  );
  return (
    <Loaded query={query} label="Finding the member…">
      {(member) => (
        <>
          <Summary member={member} />
          {isTreasurer && (
            <Card title="Deposits">
              {!member.closed && <DepositForm account={member.account} />}
              <DepositList account={member.account} />
            </Card>
          )}
          <History member={member} />
        </>
      )}
    </Loaded>
  );
}

function Summary({ member }: { member: Member }): ReactNode {
  const status = useStaffStatus();
  const { library } = status;
  const isDemo = useLibraryInfo().data?.demo ?? false;
  // The dialog keeps the member as she was, so that its words do not change while it works.
  const [open, setOpen] = useState<{ task: Task; member: Member }>();
  const [outcome, setOutcome] = useState<string>();
  return (
    <Card title={nameOf(member)}>
      <Marks member={member} />
      <FactList
        facts={{
          Account: member.account,
          'Member number': member.memberNumber ? <bdi>{member.memberNumber}</bdi> : null,
          Joined: formatDate(member.joinedAt),
          Subscription: member.closed ? null : standing(member, library),
          'Refund on offer':
            member.refund &&
            `${formatAmount(member.refund.amount, library)}, since ${formatDate(member.refund.offeredAt)}`,
        }}
      />
      {outcome && <Notice tone="success">{outcome}</Notice>}
      <Row>
        {tasksFor(member, status, isDemo).map((task) => (
          <Button
            key={task.label}
            icon={task.icon}
            onPress={() => {
              setOutcome(undefined);
              setOpen({ task, member });
            }}
          >
            {task.label}
          </Button>
        ))}
      </Row>
      {status.roles.includes('librarian') && (
        <UnlessDemo deed="change roles, suspend accounts or move months" />
      )}
      {open && (
        <open.task.dialog
          member={open.member}
          onCancel={() => {
            setOpen(undefined);
          }}
          onDone={(sentence) => {
            setOpen(undefined);
            setOutcome(sentence);
          }}
        />
      )}
    </Card>
  );
}
