import type { Status } from '@rainforest/client';
import { useIsFetching } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { queryClient } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { reloadStatus } from '../status-cache.ts';
import { STATUS } from '../unlocking/members-only.tsx';
import { CARDS } from './card-queries.ts';
import styles from './how-to-pay.module.css';

/** The library's own words on how to pay. */
export function HowToPay({ status: { library, account } }: { status: Status }): ReactNode {
  return (
    <>
      <p dir="auto" className={styles.text}>
        {library.howToPay || 'Pay it in at the library’s desk.'}
      </p>
      <p>
        Give your account number: <strong className={styles.number}>{account}</strong>.
      </p>
      <CheckBalance />
    </>
  );
}

export function CheckBalance(): ReactNode {
  const isChecking = useIsFetching({ queryKey: STATUS }) > 0;
  return (
    <Button
      variant="quiet"
      icon={RotateCw}
      className={styles.check}
      isPending={isChecking}
      onPress={() => void Promise.all([reloadStatus(), queryClient.invalidateQueries({ queryKey: CARDS })])}
    >
      Check my balance again
    </Button>
  );
}
