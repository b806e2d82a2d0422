import type { BookQuery } from '@rainforest/client';
import { FORMAT_NAMES } from '@rainforest/protocol/formats';
import { useMutation } from '@tanstack/react-query';
import { ListChecks, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Row } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { MergeDialog } from '../files/merge-dialog.tsx';
import { useKeptState } from '../kept-state.ts';
import { allMatches, BULK_LINK, select, selection } from './selection.ts';
import styles from './selection-bar.module.css';

export function SelectionBar({ query, hasMatches }: { query: BookQuery; hasMatches: boolean }): ReactNode {
  const selected = useKeptState(selection);
  const { size } = selected;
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
            {/* A title has one file of each format at most. */}
            {size > 1 && size <= FORMAT_NAMES.length && (
              <DialogButton label="Merge">
                {(close) => <MergeDialog ids={[...selected.keys()]} onClose={close} />}
              </DialogButton>
            )}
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
