import type { Status } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import styles from './library-card.module.css';

export function LibraryCard({
  status: { library, name, account, memberNumber, balance },
}: {
  status: Status;
}): ReactNode {
  return (
    <section aria-label="Library card" className={styles.card}>
      <header>
        <p>
          <bdi>{library.name}</bdi>
        </p>
        <h2>
          <bdi>{name}</bdi>
        </h2>
      </header>
      <dl>
        <div>
          <dt>Account number</dt>
          <dd>{account}</dd>
        </div>
        {memberNumber && (
          <div>
            <dt>Member number</dt>
            <dd>
              <bdi>{memberNumber}</bdi>
            </dd>
          </div>
        )}
        <div>
          <dt>Balance</dt>
          <dd>{formatAmount(balance, library)}</dd>
        </div>
      </dl>
    </section>
  );
}
