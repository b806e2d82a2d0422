import type { ReactNode } from 'react';
import type { Person } from '../../session/device/database.ts';
import { TextField } from '../../ui/text-field.tsx';

interface CurrentPassphraseProps {
  person: Person;
  label?: string;
  autoFocus?: boolean;
  value: string;
  onChange: (passphrase: string) => void;
}

/** The hidden name tells a password manager whose passphrase this is. */
export function CurrentPassphrase({
  person,
  label = 'Passphrase',
  autoFocus = true,
  ...field
}: CurrentPassphraseProps): ReactNode {
  return (
    <>
      <input hidden readOnly name="username" autoComplete="username" value={person.name} />
      <TextField
        {...field}
        label={label}
        name="password"
        type="password"
        autoComplete="current-password"
        autoFocus={autoFocus}
        isRequired
      />
    </>
  );
}
