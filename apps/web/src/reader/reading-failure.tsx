import { RainforestError, type ErrorCode } from '@rainforest/protocol/errors';
import { BookDashed, BookX, CloudOff, KeyRound, LockKeyhole, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { ErrorMessage } from '../ui/error-message.tsx';

interface Reason {
  icon: LucideIcon;
  title: string;
  advice?: string;
  /** Names the button that opens the book afresh, where trying the same again cannot help. */
  reopen?: string;
}

const DAMAGED: Reason = {
  icon: BookX,
  title: 'This book is damaged',
  advice: 'If it happens again, ask a librarian to add the book anew.',
};

const REASONS: Partial<Record<ErrorCode, Reason>> = {
  NOT_SUBSCRIBED: {
    icon: LockKeyhole,
    title: 'Your subscription has ended',
    advice: 'Your place in the book is kept.',
    reopen: 'Renew',
  },
  SUSPENDED: { icon: LockKeyhole, title: 'Your account is suspended' },
  REVOKED: { icon: KeyRound, title: 'This device is signed out', reopen: 'See what to do' },
  RETIRED: { icon: KeyRound, title: 'Your account needs another algorithm' },
  NOT_FOUND: {
    icon: BookDashed,
    title: 'This copy has been withdrawn',
    advice: 'The library may hold a new one.',
    reopen: 'Look for a new copy',
  },
  UNAVAILABLE: {
    icon: CloudOff,
    title: 'The library cannot be reached',
    advice: 'With no connection, you can read the books that this device holds. My books lists them.',
  },
  DAMAGED,
  BAD_INPUT: DAMAGED,
};

interface ReadingFailureProps {
  error: unknown;
  heading?: 'h1' | 'h2';
  onRetry: () => void;
  onReopen: () => void;
  onClose: () => void;
}

export function ReadingFailure({
  error,
  heading,
  onRetry,
  onReopen,
  onClose,
}: ReadingFailureProps): ReactNode {
  const known = error instanceof RainforestError ? REASONS[error.code] : undefined;
  const { icon, title, advice, reopen }: Reason = known ?? {
    icon: BookX,
    title: 'This book cannot be shown',
  };
  return (
    <EmptyState
      icon={icon}
      title={title}
      heading={heading}
      actions={
        <>
          <Button variant="primary" onPress={reopen ? onReopen : onRetry}>
            {reopen ?? 'Try again'}
          </Button>
          <Button onPress={onClose}>Back to the book’s page</Button>
        </>
      }
    >
      {error instanceof Error ? <ErrorMessage error={error} /> : String(error)} {advice}
    </EmptyState>
  );
}
