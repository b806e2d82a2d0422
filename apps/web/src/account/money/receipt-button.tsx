import type { Facts, Member, Receipt } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FactList, Stack } from '../../ui/layout.tsx';
import { PrintSheet } from '../../ui/print-sheet.tsx';
import styles from './receipts-screen.module.css';

interface ReceiptProps {
  receipt: Receipt;
  member: Pick<Member, 'name' | 'account'>;
  library: Facts;
}

/** Opens a receipt to print. Shows nothing for one that has no number. */
export function ReceiptButton(props: ReceiptProps): ReactNode {
  const title = `Receipt ${props.receipt.number}`;
  return (
    props.receipt.number && (
      <DialogButton label={title} variant="quiet">
        {(close) => (
          <Dialog
            title={title}
            onClose={close}
            actions={
              <PrintSheet>
                <Stack className={styles.card}>
                  <h1>{title}</h1>
                  <Particulars {...props} />
                </Stack>
              </PrintSheet>
            }
          >
            <Particulars {...props} />
          </Dialog>
        )}
      </DialogButton>
    )
  );
}

function Particulars({ receipt, member, library }: ReceiptProps): ReactNode {
  const { kind, at, amount, months, seller, taxRate, tax, voided } = receipt;
  const money = (sum: number): string => formatAmount(sum, library);
  const [name = '', address = '', taxNumber = ''] = [seller?.name, seller?.address, seller?.taxNumber];
  return (
    <>
      <p dir="auto" className={styles.seller}>
        <strong>{name || library.name}</strong>
        {address && `\n${address}`}
        {taxNumber && `\nTax number ${taxNumber}`}
      </p>
      <FactList
        facts={{
          Date: formatDate(at),
          Member: (
            <>
              <bdi>{member.name}</bdi> {member.account}
            </>
          ),
          For:
            kind === 'refund' ? 'A refund from the balance' : `A subscription of ${count(months, 'month')}`,
          Net: tax > 0 ? money(amount - tax) : null,
          [`Tax at ${taxRate / 100}%`]: tax > 0 ? money(tax) : null,
          Total: <strong>{money(amount)}</strong>,
          State: voided ? 'Voided by the library' : null,
        }}
      />
    </>
  );
}
