import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Hint } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { CodeCardsDialog } from '../code-cards.tsx';
import { useStaffStatus } from '../desk.tsx';

export interface Voucher {
  code: string;
  amount: number;
}

interface VouchersProps {
  vouchers: Voucher[];
  /** They were made by an attempt whose answer was lost. */
  isRepeat: boolean;
  onClose: () => void;
}

export function VouchersDialog({ vouchers, isRepeat, onClose }: VouchersProps): ReactNode {
  const { library } = useStaffStatus();
  const cards = vouchers.map(({ code, amount }) => ({
    code,
    link: `${location.origin}/account/#gift=${code}`,
    lead: (
      <>
        A gift of reading at <bdi>{library.name}</bdi>
      </>
    ),
    headline: formatAmount(amount, library),
    note: `Scan it, or enter the code at ${location.origin}/account/`,
  }));
  return (
    <CodeCardsDialog title={count(vouchers.length, 'gift code')} cards={cards} onClose={onClose}>
      {isRepeat && <Notice>Your earlier attempt had already made this order. No new code was made.</Notice>}
      <Hint>
        {vouchers.length > 1
          ? 'This is the first. Print them all as cards to cut out, or copy their links. Treat them like cash.'
          : 'Print it as a card, or copy its link. Treat it like cash.'}
      </Hint>
    </CodeCardsDialog>
  );
}
