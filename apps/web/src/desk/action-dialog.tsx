import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { Form } from 'react-aria-components/Form';
import { MEMBER, refresh } from '../session/library/queries.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Stack } from '../ui/layout.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useFirstPress } from '../ui/use-first-press.ts';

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
  const [hasDraft, setHasDraft] = useState(false);
  const once = useFirstPress();
  const action = useMutation({
    mutationFn: act,
    async onSuccess(result) {
      await refresh(MEMBER);
      onDone(result);
    },
    onError() {
      void refresh(MEMBER);
    },
  });
  return (
    <Dialog
      title={title}
      isBusy={action.isPending}
      hasDraft={hasDraft}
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
          if (action.isIdle || action.isError) once(action.mutate);
        }}
      >
        <div
          onChange={() => {
            setHasDraft(true);
          }}
        >
          <Stack>
            {children}
            <ErrorNotice error={action.error} />
          </Stack>
        </div>
      </Form>
    </Dialog>
  );
}
