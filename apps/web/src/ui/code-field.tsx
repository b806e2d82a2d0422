import type { ReactNode } from 'react';
import { TextField } from './text-field.tsx';

interface CodeFieldProps {
  label: string;
  description?: string;
  isRequired?: boolean;
  value: string;
  onChange: (code: string) => void;
}

/** For a secret that is read off paper, which no browser should remember or send to a spelling service. */
export function CodeField(props: CodeFieldProps): ReactNode {
  return <TextField isRequired {...props} autoComplete="off" autoCorrect="off" spellCheck="false" />;
}
