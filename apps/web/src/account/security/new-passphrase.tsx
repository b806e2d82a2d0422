import { type ReactNode, useState } from 'react';
import { TextField } from '../../ui/text-field.tsx';

const MIN_LENGTH = 8;

export function NewPassphrase({
  label = 'Passphrase',
  value,
  onChange,
}: {
  label?: string;
  value: string;
  onChange: (passphrase: string) => void;
}): ReactNode {
  const [repeated, setRepeated] = useState('');
  return (
    <>
      <TextField
        label={label}
        name="new-password"
        description={`At least ${MIN_LENGTH} characters. It unlocks your account on this device.`}
        type="password"
        autoComplete="new-password"
        isRequired
        value={value}
        onChange={onChange}
        validate={(typed) => (typed.length < MIN_LENGTH ? `Use at least ${MIN_LENGTH} characters.` : null)}
      />
      <TextField
        label={`${label} again`}
        name="repeated-password"
        type="password"
        autoComplete="new-password"
        isRequired
        value={repeated}
        onChange={setRepeated}
        validate={(typed) => (typed === value ? null : 'The two passphrases differ.')}
      />
    </>
  );
}
