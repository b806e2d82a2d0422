import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useDeskQuery } from '../queries.ts';

/** Shows nothing while no committee caps her. */
export function Allowance(): ReactNode {
  const { library } = useStaffStatus();
  const allowance = useDeskQuery(['allowance'], (desk) => desk.treasury.allowance()).data;
  if (!allowance) return null;
  const [left, limit] = [allowance.left, allowance.limit].map((amount) => formatAmount(amount, library));
  return (
    <Notice>
      {allowance.limit > 0
        ? `${left} is left of your allowance of ${limit} for this calendar month. For more, you ask the committee.`
        : 'Every deposit and gift code needs the committee’s approval.'}
    </Notice>
  );
}
