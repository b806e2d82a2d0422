import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { formatDate } from '../../session/library/format.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useStaffStatus } from '../desk.tsx';
import { MemberLink } from '../members/member-link.tsx';
import { useDeskQuery } from '../queries.ts';
import { Table } from '../table.tsx';

/** Behind a button, since the list takes reading every member. */
export function AcceptedRefunds(): ReactNode {
  return (
    <DialogButton label="Accepted refunds">
      {(close) => (
        <Dialog title="Accepted refunds" onClose={close}>
          <RefundList />
        </Dialog>
      )}
    </DialogButton>
  );
}

function RefundList(): ReactNode {
  const { library } = useStaffStatus();
  const query = useDeskQuery(['refunds'], (desk) => desk.treasury.refunds());
  return (
    <Loaded query={query} label="Reading the refunds…">
      {(refunds) =>
        refunds.length === 0 ? (
          <Hint>Nobody has accepted a refund yet.</Hint>
        ) : (
          <Table
            label="Accepted refunds"
            rows={refunds}
            keyOf={(refund) => refunds.indexOf(refund)}
            columns={[
              { title: 'Member', cell: (refund) => <MemberLink {...refund} /> },
              { title: 'Accepted', kind: 'minor', cell: ({ acceptedAt }) => formatDate(acceptedAt) },
              { title: 'Amount', kind: 'number', cell: ({ amount }) => formatAmount(amount, library) },
            ]}
          />
        )
      }
    </Loaded>
  );
}
