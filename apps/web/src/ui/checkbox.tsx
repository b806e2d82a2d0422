import type { ReactNode } from 'react';
import styles from './field.module.css';

interface CheckboxProps {
  label: string;
  description?: string;
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
}

export function Checkbox({ label, description, isSelected, onChange }: CheckboxProps): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={isSelected}
        onChange={(event) => {
          onChange(event.target.checked);
        }}
      />
      <span>
        {label}
        {description && <span className={styles.description}>{description}</span>}
      </span>
    </label>
  );
}
