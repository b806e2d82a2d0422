import { hasCode } from '@rainforest/protocol/errors';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CloudOff, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { ErrorMessage } from './error-message.tsx';
import { Loading } from './spinner.tsx';

export function Failed({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const unreachable = hasCode(error, 'UNAVAILABLE');
  return (
    <EmptyState
      icon={unreachable ? CloudOff : CircleAlert}
      title={unreachable ? 'The library cannot be reached' : 'That did not work'}
      actions={
        <Button icon={RotateCw} onPress={onRetry}>
          Try again
        </Button>
      }
    >
      <ErrorMessage error={error} />
    </EmptyState>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Said while it loads. */
  label: string;
  children: (data: Data) => ReactNode;
}

/** The loading and failed states of a query. Data that is already shown stays when a refresh fails. */
export function Loaded<Data>({ query, label, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Failed error={query.error} onRetry={() => query.refetch()} />;
  return <Loading>{label}</Loading>;
}
