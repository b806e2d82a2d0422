// The settings' cards on how money comes in, and on what receipts say.
import type { ReactNode } from 'react';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Card, Pair } from '../../ui/layout.tsx';
import { TextField } from '../../ui/text-field.tsx';
import type { Bind, Bound } from './draft.ts';

/** One line of a setting that has several. */
function lineOf<Lines>({ value, onChange }: Bound<Lines>, name: keyof Lines): Bound<string> {
  return {
    value: value[name] as string,
    onChange: (line) => {
      onChange({ ...value, [name]: line });
    },
  };
}

export function PayingInCard({ bind }: { bind: Bind }): ReactNode {
  const bank = bind('bank');
  const buying = bind('paymentsBuyMonths');
  return (
    <Card
      title="Paying in"
      intro="Readers see these beside the amount, with their account number as the reference. An IBAN also gives them a QR code for euros. All of it is public."
    >
      <TextField
        label="Account holder"
        autoComplete="off"
        isRequired={bank.value.iban.trim() !== ''}
        {...lineOf(bank, 'holder')}
      />
      <Pair>
        <TextField label="IBAN" isCode {...lineOf(bank, 'iban')} />
        <TextField label="BIC (optional)" isCode {...lineOf(bank, 'bic')} />
      </Pair>
      <TextField
        label="Other bank details"
        description="Such as a sort code or a routing number with your account number, where banks use no IBAN."
        rows={2}
        {...lineOf(bank, 'text')}
      />
      <TextField
        label="How to pay"
        description="Any other way to pay you, such as in cash during your opening hours."
        rows={3}
        {...bind('howToPay')}
      />
      <Checkbox
        label="Payments buy months at once"
        description="A transfer or a card payment buys as many months as it covers, and the rest goes to the balance. Otherwise all of it does, and readers subscribe from that."
        isSelected={buying.value}
        onChange={buying.onChange}
      />
    </Card>
  );
}

export function ReceiptsCard({ bind }: { bind: Bind }): ReactNode {
  const seller = bind('seller');
  return (
    <Card
      title="Receipts"
      intro="A receipt keeps the seller and the tax as they were when it was made, so fill these in before the first sale."
    >
      <TextField label="Seller’s name" autoComplete="off" {...lineOf(seller, 'name')} />
      <TextField label="Seller’s address" rows={2} {...lineOf(seller, 'address')} />
      <Pair>
        <TextField label="Tax number" autoComplete="off" {...lineOf(seller, 'taxNumber')} />
        <TextField
          label="Tax rate"
          description="Your prices include it."
          suffix="%"
          inputMode="decimal"
          autoComplete="off"
          {...bind('taxRate')}
        />
      </Pair>
    </Card>
  );
}
