import type { ReactNode } from 'react';
import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components/RadioGroup';
import field from './field.module.css';
import styles from './segmented.module.css';

interface SegmentedProps<Value extends string> {
  label: string;
  /** What to show for each value. */
  options: Record<Value, ReactNode>;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few choices, all in view. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  return (
    <RadioGroup
      orientation="horizontal"
      value={value}
      onChange={(chosen) => {
        onChange(chosen as Value);
      }}
      className={field.field}
    >
      <Label className={field.label}>{label}</Label>
      <div className={styles.segments}>
        {Object.entries<ReactNode>(options).map(([option, content]) => (
          <RadioField key={option} value={option} className={styles.slot}>
            <RadioButton className={styles.segment}>{content}</RadioButton>
          </RadioField>
        ))}
      </div>
    </RadioGroup>
  );
}
