import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useRef } from 'react';
import { Form } from 'react-aria-components/Form';
import { MEMBER, refresh } from '../library/queries.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Stack } from '../ui/layout.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

export interface ActionDialogProps<Result> {
  title: string;
  /** The text of the button that goes ahead. */
  confirm: string;
  isDangerous?: boolean;
  act: () => Promise<Result>;
  onDone: (result: Result) => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks before a change to the ledger, makes it once, and then brings the desk up to date. */
export function ActionDialog<Result>({
  title,
  confirm,
  isDangerous,
  act,
  onDone,
  onCancel,
  children,
}: ActionDialogProps<Result>): ReactNode {
  const formId = useId();
  // The second click of a double click can come before the render that disables the button.
  const hasBegun = useRef(false);
  const action = useMutation({
    mutationFn: act,
    async onSuccess(result) {
      await refresh(MEMBER);
      onDone(result);
    },
    onError() {
      hasBegun.current = false;
      void refresh(MEMBER);
    },
  });
  return (
    <Dialog
      title={title}
      isBusy={action.isPending}
      onClose={onCancel}
      actions={
        <>
          <Button isDisabled={action.isPending} onPress={onCancel}>
            Go back
          </Button>
          <Button
            type="submit"
            form={formId}
            variant={isDangerous ? 'danger' : 'primary'}
            preventFocusOnPress
            isPending={action.isPending}
          >
            {confirm}
          </Button>
        </>
      }
    >
      <Form
        id={formId}
        method="post"
        onSubmit={(event) => {
          event.preventDefault();
          if (hasBegun.current) return;
          hasBegun.current = true;
          action.mutate();
        }}
      >
        <Stack>
          {children}
          <ErrorNotice error={action.error} />
        </Stack>
      </Form>
    </Dialog>
  );
}
