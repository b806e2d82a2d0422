import type { MonthFigures } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { Card, Hint } from '../../ui/layout.tsx';
import { useStaffStatus } from '../desk.tsx';
import { Table } from '../table.tsx';
import { BarChart } from './bar-chart.tsx';
import styles from './dashboard.module.css';

const MONTHS_CHARTED = 12;

export function Trends({ months }: { months: MonthFigures[] }): ReactNode {
  const { library } = useStaffStatus();
  const money = (amount: number): string => formatAmount(amount, library);
  const people = (number: number): string => number.toLocaleString();
  const recent = months.slice(-MONTHS_CHARTED);
  if (months.every(({ subscribers, takings, refunds }) => subscribers + takings + refunds === 0)) {
    return (
      <Card title="Month by month">
        <Hint>Charts of subscribers and takings appear here once someone subscribes.</Hint>
      </Card>
    );
  }
  return (
    <Card
      title="Month by month"
      intro="Months count from the founding. Takings are what members spent on subscriptions."
    >
      <div className={styles.charts}>
        <BarChart
          title="Subscribers"
          format={people}
          bars={recent.map(({ month, subscribers }) => ({ month, value: subscribers }))}
        />
        <BarChart
          title="Takings"
          format={money}
          bars={recent.map(({ month, takings }) => ({ month, value: takings }))}
        />
      </div>
      <details className={styles.numbers}>
        <summary>Every month in figures</summary>
        <Table
          label="Every month in figures"
          rows={months.toReversed()}
          keyOf={({ month }) => month}
          columns={[
            { title: 'Month', cell: ({ month }) => `Month ${month}` },
            { title: 'Subscribers', kind: 'number', cell: ({ subscribers }) => people(subscribers) },
            { title: 'Takings', kind: 'number', cell: ({ takings }) => money(takings) },
            { title: 'Refunds', kind: 'number', cell: ({ refunds }) => money(refunds) },
          ]}
        />
      </details>
    </Card>
  );
}
