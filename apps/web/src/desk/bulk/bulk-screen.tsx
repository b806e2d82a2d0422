'use client';

import { ArrowLeft, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { useKeptState } from '../kept-state.ts';
import { RunningCard } from '../running-card.tsx';
import { BulkForm } from './bulk-form.tsx';
import { BulkReport } from './bulk-report.tsx';
import { bulkRun } from './bulk-run.ts';
import { selection } from './selection.ts';
import styles from '../books/edit-screen.module.css';

export function BulkScreen(): ReactNode {
  const selected = useKeptState(selection);
  const run = useKeptState(bulkRun);
  const isRunning = run?.state === 'running';
  return (
    <>
      <Row className={styles.links}>
        <ButtonLink href="/desk/books/" variant="quiet" icon={ArrowLeft}>
          All books
        </ButtonLink>
      </Row>
      {isRunning && (
        <RunningCard
          title="Changing the books…"
          intro={`${run.plan.summary} Keep this tab open.`}
          done={run.done}
          total={run.plan.books.length}
          stopper={run.stopper}
        />
      )}
      {run?.state === 'ended' && <ErrorNotice error={run.error} />}
      {run?.state === 'ended' && (run.results.size > 0 || !run.error) && <BulkReport {...run} />}
      {/* Were the form to go meanwhile, its draft would count as left. */}
      <div hidden={isRunning}>
        {selected.size > 0 ? (
          <Card title={`Edit ${count(selected.size, 'book')}`}>
            <BulkForm selected={selected} />
          </Card>
        ) : (
          <EmptyState icon={ListChecks} title="No book is selected">
            Tick some in the list of books, to change them all at once.
          </EmptyState>
        )}
      </div>
    </>
  );
}
