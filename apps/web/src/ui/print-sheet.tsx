import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './button.tsx';
import styles from './print-sheet.module.css';

/** A button to print. While it is mounted, the page prints as `children` and nothing else. */
export function PrintSheet({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Button
        variant="primary"
        icon={Printer}
        onPress={() => {
          print();
        }}
      >
        Print
      </Button>
      {createPortal(<div className={styles.sheet}>{children}</div>, document.body)}
    </>
  );
}
