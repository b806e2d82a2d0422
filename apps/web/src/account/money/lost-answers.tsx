import type { LostAnswer } from '@rainforest/client';
import { type Ending, ENDINGS_IN_WORDS } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { formatDate, formatTime } from '../../session/library/format.ts';
import { MEMBER, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorMessage } from '../../ui/error-message.tsx';
import { Notice } from '../../ui/notice.tsx';
import styles from '../notices.module.css';

const TITLES: Record<Ending, string> = {
  done: 'Something that you asked for was done',
  partly: 'Something that you asked for was done in part',
  notDone: 'Something that you asked for was not done',
  referenceTaken: 'A deposit that you asked for added nothing',
};

/** Tells her how each write ended whose answer never came, because a tab was closed or the connection lost. */
export function LostAnswers(): ReactNode {
  // No query: a refetch would settle a write behind a dialog that still says it is safe to try again.
  const check = useMutation({
    mutationFn: async () => (await keyring()).lostAnswers(),
    onSuccess(lost) {
      if (lost.length > 0) void refresh(MEMBER);
    },
  });
  const { mutate } = check;
  useEffect(() => {
    mutate();
  }, [mutate]);

  if (!check.error) return check.data?.map((lost) => <Told key={lost.id} {...lost} />);
  return (
    <Notice tone="warning" title="It is not known yet how something that you asked for ended">
      <p>
        <ErrorMessage error={check.error} />
      </p>
      <Button
        className={styles.action}
        onPress={() => {
          mutate();
        }}
      >
        Ask the library again
      </Button>
    </Notice>
  );
}

function Told({ id, what, at, ending }: LostAnswer): ReactNode {
  const dismiss = useMutation({ mutationFn: async () => (await keyring()).dismissLostAnswer(id) });
  if (dismiss.isSuccess) return null;
  return (
    <Notice tone={ending === 'done' ? 'success' : 'warning'} title={TITLES[ending]}>
      <p>
        No answer came to {what}
        {at && `, sent on ${formatDate(at)} at ${formatTime(at)}`}. {ENDINGS_IN_WORDS[ending]}{' '}
        {ending === 'referenceTaken'
          ? 'If it is a further payment, give it a reference of its own.'
          : 'If you ask for the same again, it counts as a new one.'}
      </p>
      <Button
        className={styles.action}
        isPending={dismiss.isPending}
        onPress={() => {
          dismiss.mutate();
        }}
      >
        Dismiss
      </Button>
    </Notice>
  );
}
