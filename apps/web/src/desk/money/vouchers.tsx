import { formatAmount } from '@rainforest/client/keyless';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { count } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { useStaffStatus } from '../desk.tsx';
import styles from './vouchers.module.css';

export interface Voucher {
  code: string;
  amount: number;
}

const linkOf = ({ code }: Voucher): string => `${location.origin}/account/#gift=${code}`;

/** Shows the first. While it is open, the page prints as a sheet of them all. */
export function VouchersDialog({
  vouchers,
  isRepeat,
  onClose,
}: {
  vouchers: Voucher[];
  /** They were made by an attempt whose answer was lost. */
  isRepeat: boolean;
  onClose: () => void;
}): ReactNode {
  const cards = vouchers.map((voucher) => <VoucherCard key={voucher.code} voucher={voucher} />);
  return (
    <Dialog
      title={count(vouchers.length, 'gift code')}
      onClose={onClose}
      actions={
        <>
          <CopyButton text={vouchers.map(linkOf).join('\n')} />
          <Button
            variant="primary"
            icon={Printer}
            onPress={() => {
              print();
            }}
          >
            Print
          </Button>
        </>
      }
    >
      {isRepeat && <Notice>Your earlier attempt had already made this order. No new code was made.</Notice>}
      {cards[0]}
      <Hint>
        {vouchers.length > 1
          ? 'This is the first. Print them all as cards to cut out, or copy their links. Treat them like cash.'
          : 'Print it as a card, or copy its link. Treat it like cash.'}
      </Hint>
      {createPortal(<div className={styles.sheet}>{cards}</div>, document.body)}
    </Dialog>
  );
}

function VoucherCard({ voucher }: { voucher: Voucher }): ReactNode {
  const { library } = useStaffStatus();
  return (
    <article className={styles.voucher}>
      <div>
        <p>
          A gift of reading at <bdi>{library.name}</bdi>
        </p>
        <strong>{formatAmount(voucher.amount, library)}</strong>
      </div>
      <QrCode text={linkOf(voucher)} label="The gift’s link as a QR code" />
      <code>{voucher.code}</code>
      <small>Scan it, or enter the code at {location.origin}/account/</small>
    </article>
  );
}
