import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Group, Input, Label, NumberField } from 'react-aria-components/NumberField';
import { IconButton } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './field.module.css';

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number between two bounds. */
export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactNode {
  return (
    <NumberField
      value={value}
      minValue={min}
      maxValue={max}
      step={1}
      onChange={(typed) => {
        onChange(Number.isNaN(typed) ? min : typed);
      }}
      className={styles.field}
    >
      <Label className={styles.label}>{label}</Label>
      <Group className={classNames(styles.box, styles.stepper)}>
        <IconButton slot="decrement" icon={Minus} label="Fewer" />
        <Input
          className={styles.input}
          // React Aria reports a typed number only on blur, and a form's button takes no focus.
          onChange={({ target }) => {
            const typed = Number(target.value);
            if (Number.isInteger(typed) && typed >= min) onChange(Math.min(typed, max));
          }}
        />
        <IconButton slot="increment" icon={Plus} label="More" />
      </Group>
    </NumberField>
  );
}
