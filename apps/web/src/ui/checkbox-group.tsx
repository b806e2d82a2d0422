import { type ReactNode, useId } from 'react';
import styles from './field.module.css';

export function CheckboxGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.field}>
      <span id={id} className={styles.label}>
        {label}
      </span>
      {children}
    </div>
  );
}

/** The list, with the item in it or not. */
export function ticked<Item>(items: Item[], item: Item, isSelected: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return isSelected ? [...others, item] : others;
}
