import type { ReactNode } from 'react';
import { ProgressBar as AriaProgressBar } from 'react-aria-components/ProgressBar';
import styles from './progress-bar.module.css';

export function ProgressBar({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}): ReactNode {
  return (
    <AriaProgressBar aria-label={label} value={done} maxValue={Math.max(total, 1)} className={styles.track}>
      {({ percentage = 0 }) => <div className={styles.fill} style={{ width: `${percentage}%` }} />}
    </AriaProgressBar>
  );
}
