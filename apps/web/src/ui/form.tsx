import type { ReactNode } from 'react';
import { Form as AriaForm } from 'react-aria-components/Form';
import { Button } from './button.tsx';
import { ErrorNotice } from './notice.tsx';
import { useFirstPress } from './use-first-press.ts';
import styles from './layout.module.css';

interface FormProps {
  /** A mutation that reads the fields' state. */
  action: { mutate: () => void; isPending: boolean; error: Error | null };
  submit: string;
  /** The button's text while the action runs. */
  submitting: string;
  variant?: 'primary' | 'secondary' | 'danger';
  children: ReactNode;
}

export function Form({ action, submit, submitting, variant = 'primary', children }: FormProps): ReactNode {
  const once = useFirstPress();
  return (
    <AriaForm
      className={styles.stack}
      // Should the browser ever submit it, no field may land in an address.
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        if (!action.isPending) once(action.mutate);
      }}
    >
      {children}
      <ErrorNotice error={action.error} />
      {/* Taking focus would clear a field’s error, and so move the button from under the pointer. */}
      <Button type="submit" variant={variant} preventFocusOnPress isPending={action.isPending}>
        {action.isPending ? submitting : submit}
      </Button>
    </AriaForm>
  );
}
