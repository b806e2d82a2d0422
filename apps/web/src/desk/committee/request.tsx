import type { Proposal } from '@rainforest/client';
import type { ReactNode } from 'react';
import styles from './committee.module.css';

/** What a proposal asks, in the words that the SDK made from the bytes to be signed. */
export function Request({ proposal, as: Summary = 'p' }: { proposal: Proposal; as?: 'p' | 'h3' }): ReactNode {
  return (
    <div className={styles.request}>
      <Summary className={styles.summary}>{proposal.summary}</Summary>
      <Sentences>{proposal.details}</Sentences>
    </div>
  );
}

export function Sentences({ children }: { children: string[] }): ReactNode {
  return children.length > 0 && <p className={styles.sentences}>{children.join('\n')}</p>;
}
