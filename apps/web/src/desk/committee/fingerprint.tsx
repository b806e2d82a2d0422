import type { Proposal } from '@rainforest/client';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import styles from './committee.module.css';

/** In groups of four digits, for reading out. */
export function Fingerprint({ hex }: { hex: string }): ReactNode {
  return (
    <p role="group" aria-label="Fingerprint" translate="no" className={styles.fingerprint}>
      {hex.replace(/(.{4})(?!$)/g, '$1 ')}
    </p>
  );
}

/** All that the members of a new committee compare. */
export function Roster({ roster }: { roster: NonNullable<Proposal['roster']> }): ReactNode {
  return (
    <div className={styles.roster}>
      <Fingerprint hex={roster.fingerprint} />
      <div>
        <p>
          Any {roster.threshold} of these {roster.names.length}, with{' '}
          {count(roster.witnesses, 'enclave as witness', 'enclaves as witnesses')}:
        </p>
        <ul>
          {roster.names.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
