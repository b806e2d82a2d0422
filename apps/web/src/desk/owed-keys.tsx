import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MEMBER } from '../session/library/queries.ts';
import { Button } from '../ui/button.tsx';
import { Row, Stack } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { ask } from './queries.ts';

/** Takes up a change of keys that a closed tab or a colleague has left owed. It shows only if that fails. */
export function OwedKeys(): ReactNode {
  const { error, refetch, isFetching } = useQuery({
    queryKey: [MEMBER, 'owed keys'],
    queryFn: () => ask((desk) => desk.changeOwedKeys()).then(() => null),
    staleTime: 'static',
    gcTime: 0,
  });
  if (!error) return null;
  return (
    <Notice tone="warning" title="The desk could not check whether any key must change">
      <Stack>
        <p>{error.message}</p>
        <Row>
          <Button isPending={isFetching} onPress={() => void refetch()}>
            Check again
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
