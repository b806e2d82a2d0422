import type { Person } from '@rainforest/client';
import { Fragment, type ReactNode } from 'react';
import { useStaffStatus } from '../desk.tsx';
import styles from './committee.module.css';

/** With their numbers, since two members can have one name. */
export function Names({ people }: { people: Person[] }): ReactNode {
  const own = useStaffStatus().account;
  return people.map(({ name, account }, index) => (
    <Fragment key={account}>
      {index > 0 && ', '}
      <bdi>{name}</bdi> <span className={styles.account}>({account === own ? 'you' : account})</span>
    </Fragment>
  ));
}
