'use client';

import type { Totals } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { type ReactNode, useState } from 'react';
import { count, formatPublished } from '../../session/library/format.ts';
import { DownloadButton } from '../../ui/download-button.tsx';
import { Card, FactList, Hint, Pair, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Select } from '../../ui/select.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask, useDeskQuery } from '../queries.ts';

export function ReportsScreen(): ReactNode {
  const totals = useDeskQuery(['totals'], (desk) => desk.treasury.totals());
  return (
    <>
      <MonthReport />
      <Card
        title="What the library owes"
        intro="The sum of all members’ balances. Your device adds it up, and no single balance is shown."
      >
        <Loaded query={totals} label="Adding up the books…">
          {(sums) => <Owed {...sums} />}
        </Loaded>
      </Card>
    </>
  );
}

const monthOf = (time: Date): string => time.toISOString().slice(0, 7);

/** As in 2027-01, newest first. */
function monthsSince(start: string): string[] {
  const months = [];
  const first = monthOf(new Date(start));
  for (
    const day = new Date(monthOf(new Date()));
    monthOf(day) > first;
    day.setUTCMonth(day.getUTCMonth() - 1)
  )
    months.push(monthOf(day));
  return [...months, first];
}

function MonthReport(): ReactNode {
  const months = monthsSince(useStaffStatus().library.foundedAt);
  const [month, setMonth] = useState(months[0] ?? '');
  return (
    <Card
      title="A month’s report"
      intro="Every deposit, sale, refund and gift code of a calendar month (UTC), with receipt numbers and tax, for your accountant."
    >
      <Pair>
        <Select
          label="Month"
          options={Object.fromEntries(months.map((each) => [each, formatPublished(each)]))}
          value={month}
          onChange={setMonth}
        />
      </Pair>
      <Row>
        <DownloadButton
          label="Export as CSV"
          name={`report-${month}.csv`}
          content={async () =>
            new Blob([await ask((desk) => desk.treasury.report(month))], { type: 'text/csv' })
          }
        />
      </Row>
    </Card>
  );
}

function Owed({
  paidIn,
  giftsRedeemed,
  spent,
  refunded,
  owed,
  giftsOutstanding,
  unreadable,
}: Totals): ReactNode {
  const { library } = useStaffStatus();
  const money = (amount: number): string => formatAmount(amount, library);
  return (
    <>
      {unreadable > 0 && (
        <Notice tone="warning" title="These sums are too low">
          They leave out {count(unreadable, 'record')} under an earlier treasury key, which you cannot read.
        </Notice>
      )}
      <FactList
        facts={{
          'Paid in': money(paidIn),
          'Plus gift codes redeemed': money(giftsRedeemed),
          'Less spent on months': money(spent),
          'Less refunded': money(refunded),
          'Owed to members': <strong>{money(owed)}</strong>,
        }}
      />
      {giftsOutstanding > 0 && (
        <Hint>Gift codes that nobody has redeemed yet are worth {money(giftsOutstanding)} more.</Hint>
      )}
    </>
  );
}
