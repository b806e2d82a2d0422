import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { ask } from '../queries.ts';

interface VoidButtonProps {
  item: { id: string; state: string };
  noun: string;
  /** What she should check first. */
  children: ReactNode;
}

/** The dialog outlives the button, so that it can still say why an item that was just spent cannot be voided. */
export function VoidButton({ item, noun, children }: VoidButtonProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => {
    setIsAsking(false);
  };
  return (
    <>
      {item.state === 'unspent' && (
        <Button
          variant="quiet"
          onPress={() => {
            setIsAsking(true);
          }}
        >
          Void
        </Button>
      )}
      {isAsking && (
        <ActionDialog
          title={`Void this ${noun}?`}
          confirm={`Void the ${noun}`}
          isDangerous
          act={() => ask((desk) => desk.treasury.void(item.id))}
          onDone={close}
          onCancel={close}
        >
          {children}
        </ActionDialog>
      )}
    </>
  );
}
