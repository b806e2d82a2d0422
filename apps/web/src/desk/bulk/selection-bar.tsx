import type { BookQuery } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { ListChecks, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { useKeptState } from '../kept-state.ts';
import { allMatches, BULK_LINK, select, selection } from './selection.ts';
import styles from './selection-bar.module.css';

export function SelectionBar({ query, hasMatches }: { query: BookQuery; hasMatches: boolean }): ReactNode {
  const { size } = useKeptState(selection);
  const all = useMutation({ mutationFn: allMatches });
  if (size === 0 && !hasMatches) return null;
  return (
    <>
      <Row className={styles.bar}>
        <Button
          icon={ListChecks}
          isDisabled={!hasMatches}
          isPending={all.isPending}
          onPress={() => {
            all.mutate(query, { onSuccess: select });
          }}
        >
          {query.search ? 'Select all matches' : 'Select all'}
        </Button>
        {size > 0 && !all.isPending && (
          <>
            <ButtonLink href={BULK_LINK} variant="primary" icon={Pencil}>
              Edit {count(size, 'selected book')}
            </ButtonLink>
            <Button
              variant="quiet"
              onPress={() => {
                selection.set(new Map());
              }}
            >
              Select none
            </Button>
          </>
        )}
      </Row>
      <ErrorNotice error={all.error} />
    </>
  );
}
