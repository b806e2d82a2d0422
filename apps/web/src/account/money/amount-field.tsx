import type { Denomination } from '@rainforest/client';
import { parseAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { TextField } from '../../ui/text-field.tsx';

interface AmountFieldProps {
  label: string;
  description?: string;
  denomination: Denomination;
  /** Says what else is wrong with an amount. */
  check?: (amount: number) => string | null;
  isRequired?: boolean;
  value: string;
  onChange: (text: string) => void;
}

export function AmountField({ denomination, check, ...props }: AmountFieldProps): ReactNode {
  function fault(text: string): string | null {
    try {
      if (!text) return null;
      const amount = parseAmount(text, denomination);
      return check?.(amount) ?? null;
    } catch (error) {
      return (error as Error).message;
    }
  }
  return (
    <TextField
      isRequired
      {...props}
      suffix={denomination.currency}
      inputMode="decimal"
      autoComplete="off"
      validate={fault}
    />
  );
}
