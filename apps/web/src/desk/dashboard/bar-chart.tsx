import type { ReactNode } from 'react';
import styles from './bar-chart.module.css';

interface BarChartProps {
  title: string;
  bars: { month: number; value: number }[];
  format: (value: number) => string;
}

/** A list of months and values to a screen reader. The bars lie flat, so each has room for its figure. */
export function BarChart({ title, bars, format }: BarChartProps): ReactNode {
  const greatest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <ol>
        {bars.map(({ month, value }) => (
          <li key={month}>
            <span className={styles.month}>Month {month}</span>{' '}
            <span className={styles.track}>
              <span style={{ width: `${(100 * value) / greatest}%` }} />
            </span>
            <span className={styles.value}>{format(value)}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
