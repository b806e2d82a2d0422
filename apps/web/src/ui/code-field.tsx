import type { ReactNode } from 'react';
import { TextField } from './text-field.tsx';

interface CodeFieldProps {
  label: string;
  description?: string;
  value: string;
  onChange: (code: string) => void;
}

/** For a secret that is read off paper, which no browser should remember or send to a spelling service. */
export function CodeField(props: CodeFieldProps): ReactNode {
  return <TextField {...props} autoComplete="off" autoCorrect="off" spellCheck="false" isRequired />;
}
