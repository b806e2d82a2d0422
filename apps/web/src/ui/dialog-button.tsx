import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';

interface DialogButtonProps {
  label: string;
  variant?: 'primary' | 'quiet';
  /** The dialog, which starts afresh each time. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, variant, children }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={variant}
        onPress={() => {
          setOpen(true);
        }}
      >
        {label}
      </Button>
      {isOpen &&
        children(() => {
          setOpen(false);
        })}
    </>
  );
}
