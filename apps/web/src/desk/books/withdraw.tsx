import type { Book } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { BOOKS, queryClient, refresh } from '../../session/library/queries.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { useSeen } from '../use-seen.ts';

interface WithdrawProps {
  book: Book;
  onWithdrawn: () => void;
}

export function Withdraw(props: WithdrawProps): ReactNode {
  return (
    <Card
      title="Withdraw"
      intro="The book leaves the catalogue, and nobody can open it from the library any more."
    >
      <Row>
        <DialogButton label="Withdraw this book">
          {(close) => <Confirmation {...props} onClose={close} />}
        </DialogButton>
      </Row>
    </Card>
  );
}

function Confirmation({
  book: latest,
  onWithdrawn,
  onClose,
}: WithdrawProps & { onClose: () => void }): ReactNode {
  const book = useSeen(latest);
  const expectedContentIds = book.files.map(({ contentId }) => contentId);
  const withdraw = useMutation({
    mutationFn: async () => (await keyring()).books.withdraw(book.id, { expectedContentIds }),
    onError: (error) => {
      if (hasCode(error, 'CONFLICT')) void refresh(BOOKS);
    },
    onSuccess: () => {
      onWithdrawn();
      void queryClient.invalidateQueries({ queryKey: [BOOKS], refetchType: 'none' });
    },
  });
  return (
    <Dialog title="Withdraw this book?" onClose={onClose} isBusy={withdraw.isPending}>
      <Form action={withdraw} variant="danger" submit="Withdraw it" submitting="Withdrawing…">
        <p>
          The library’s copy of “<bdi>{book.title}</bdi>” will be deleted, in every format, with any details
          and cover that you gave it. To bring it back you will need its files.
        </p>
      </Form>
    </Dialog>
  );
}
