import { RainforestError, type ErrorCode } from '@rainforest/client/errors';
import { BookX, CloudOff, LockKeyhole, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';

const HEADINGS: Partial<Record<ErrorCode, [LucideIcon, string]>> = {
  NOT_SUBSCRIBED: [LockKeyhole, 'This book needs a subscription'],
  UNAVAILABLE: [CloudOff, 'The library cannot be reached'],
  DAMAGED: [BookX, 'This book is damaged'],
};

interface ReadingFailureProps {
  error: unknown;
  onRetry: () => void;
  onClose: () => void;
}

export function ReadingFailure({ error, onRetry, onClose }: ReadingFailureProps): ReactNode {
  const known = error instanceof RainforestError ? HEADINGS[error.code] : undefined;
  const [icon, title] = known ?? [BookX, 'This book cannot be shown'];
  return (
    <EmptyState
      icon={icon}
      title={title}
      actions={
        <>
          <Button variant="primary" onPress={onRetry}>
            Try again
          </Button>
          <Button onPress={onClose}>Back to the library</Button>
        </>
      }
    >
      {error instanceof Error ? error.message : String(error)}
    </EmptyState>
  );
}
