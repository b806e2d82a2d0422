import type { ReactNode } from 'react';
import { TextField } from '../ui/text-field.tsx';

export function AccountField(props: { value: string; onChange: (account: string) => void }): ReactNode {
  return (
    <TextField
      {...props}
      label="Account number"
      description="The eight digits on the member’s account page."
      inputMode="numeric"
      autoComplete="off"
      isRequired
    />
  );
}
