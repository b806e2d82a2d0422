import { type ReactNode, useId } from 'react';
import styles from './field.module.css';

interface SelectProps {
  label: string;
  /** The text to show for each value. */
  options: Record<string, string>;
  value: string;
  onChange: (value: string) => void;
}

/** The browser's own, which handles a long list well on a phone. */
export function Select({ label, options, value, onChange }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div className={styles.box}>
        <select
          id={id}
          value={value}
          onChange={(event) => {
            onChange(event.target.value);
          }}
          className={styles.input}
        >
          {Object.entries(options).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
