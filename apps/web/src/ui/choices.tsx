import type { ReactNode } from 'react';
import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components/RadioGroup';
import styles from './choices.module.css';
import field from './field.module.css';

export interface Choice {
  value: string;
  title: ReactNode;
  detail: ReactNode;
}

interface ChoicesProps {
  label: string;
  choices: Choice[];
  value: string | null;
  onChange: (value: string) => void;
}

/** One of a few choices, each on a row of its own with a detail beside it. */
export function Choices({ label, choices, value, onChange }: ChoicesProps): ReactNode {
  return (
    <RadioGroup value={value} onChange={onChange} className={field.field}>
      <Label className={field.label}>{label}</Label>
      {choices.map((choice) => (
        <RadioField key={choice.value} value={choice.value}>
          <RadioButton className={styles.choice}>
            <strong>{choice.title}</strong> <span className={styles.detail}>{choice.detail}</span>
          </RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
