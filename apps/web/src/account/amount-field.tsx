import { parseAmount } from '@rainforest/client/billing/money';
import type { ReactNode } from 'react';
import { TextField } from '../ui/text-field.tsx';

interface AmountFieldProps {
  label: string;
  description?: string;
  currency: string;
  value: string;
  onChange: (text: string) => void;
}

export function AmountField({ currency, ...props }: AmountFieldProps): ReactNode {
  function fault(text: string): string | null {
    try {
      if (text) parseAmount(text, currency);
      return null;
    } catch (error) {
      return (error as Error).message;
    }
  }
  return (
    <TextField
      {...props}
      suffix={currency}
      inputMode="decimal"
      autoComplete="off"
      isRequired
      validate={fault}
    />
  );
}
