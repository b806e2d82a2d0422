'use client';

import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Loading } from '../../ui/spinner.tsx';
import { FileDrop } from '../books/file-drop.tsx';
import { useKeptState } from '../kept-state.ts';
import { RunningCard } from '../running-card.tsx';
import { LayoutCard } from './layout-form.tsx';
import { RememberedPayers } from './remembered-payers.tsx';
import { Report } from './report.tsx';
import { chooseStatement, previewWith, statementWork } from './statement-run.ts';

const EXTENSIONS = ['.csv', '.tsv', '.txt', '.xml', '.053', '.ofx', '.qfx', '.qbo'];

export function StatementsScreen(): ReactNode {
  const work = useKeptState(statementWork);
  const { running, report, error, wasInterrupted } = work ?? {};
  if (running?.isCrediting) {
    const { done = 0, total = 1 } = running.progress ?? {};
    const intro = running.progress && `${done} of ${total} payments`;
    return (
      <RunningCard
        title="Crediting…"
        label="Payments"
        {...{ intro, done, total }}
        stopper={running.stopper}
      />
    );
  }
  return (
    <>
      {!report && (
        <Card
          title="Credit a bank statement"
          intro="Download a statement from your bank, as CSV, camt.053 or OFX. The file stays on this device. You see what will happen before anything changes, and statements may overlap, since each payment counts once."
        >
          <FileDrop
            icon={Landmark}
            label="Drop the statement here"
            extensions={EXTENSIONS}
            isSingle
            onChoose={([chosen]) => {
              if (chosen) chooseStatement(chosen.file);
            }}
          />
          {running && <Loading>Reading the statement…</Loading>}
        </Card>
      )}
      <ErrorNotice error={error} />
      {wasInterrupted && (
        <Notice tone="warning" title="The statement is not finished">
          Some payments may have been credited. Checking again shows what is left.
        </Notice>
      )}
      {work && report && (
        <>
          {report.csv?.needsColumns && <LayoutCard csv={report.csv} />}
          {!report.csv?.needsColumns && !wasInterrupted && (
            <Report {...work} report={report} isStale={Boolean(running ?? error)} />
          )}
          <Row>
            {(error ?? wasInterrupted) && (
              <Button
                variant="primary"
                onPress={() => {
                  previewWith();
                }}
              >
                Check again
              </Button>
            )}
            <Button
              onPress={() => {
                statementWork.set(null);
              }}
            >
              Choose another statement
            </Button>
          </Row>
        </>
      )}
      {!report && <RememberedPayers />}
    </>
  );
}
