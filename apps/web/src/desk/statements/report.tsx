import type { StatementReport, StatementRow } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { type ReactNode, useState } from 'react';
import { count } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { OutcomeList } from '../books/outcome-list.tsx';
import { useStaffStatus } from '../desk.tsx';
import { Allowance } from '../money/allowance.tsx';
import { LayoutForm } from './layout-form.tsx';
import { RowOutcome, WORDS } from './row-outcome.tsx';
import { creditStatement, type Draft } from './statement-run.ts';

interface ReportProps extends Draft {
  report: StatementReport;
  isResult: boolean;
  /** It does not show her latest change. */
  isStale: boolean;
}

const OUTCOMES = ['credited', 'unmatched', 'repeated', 'skipped'] as const;

export function Report({ file, choices, report: { rows, csv }, isResult, isStale }: ReportProps): ReactNode {
  const { library } = useStaffStatus();
  const [isNaming, setIsNaming] = useState(false);
  const tense = isResult ? 'after' : 'before';
  const having = (wanted: StatementRow['outcome']): StatementRow[] =>
    rows.filter(({ outcome }) => outcome === wanted);
  const due = having('credited');
  const sum = formatAmount(
    due.reduce((total, { amount }) => total + (amount ?? 0), 0),
    library,
  );
  const counts = OUTCOMES.filter((outcome) => having(outcome).length > 0).map(
    (outcome) => `${having(outcome).length} ${WORDS[outcome][tense]}`,
  );
  const refused = rows.filter(({ error }) => error).length;
  // A row stays at the top once she has dealt with it, so that the list does not jump.
  const needsHerEye = ({ row, outcome, warning, error, amount, day }: StatementRow): boolean =>
    outcome === 'unmatched' || row in choices || Boolean(warning ?? error) || amount === null || day === null;

  return (
    <Card
      title={isResult ? 'Result' : 'Preview'}
      intro={
        <span role="status">
          <bdi>{file.name}</bdi>: {counts.join(', ') || 'no bookings'}
        </span>
      }
    >
      {isResult && due.length > 0 && (
        <Notice tone="success" title={`${count(due.length, 'payment')} credited`}>
          They come to {sum}.
        </Notice>
      )}
      {refused > 0 && (
        <Notice tone="warning" title={`The library refused ${count(refused, 'payment')}`}>
          Each row says why. Crediting the statement again tries only what is left.
        </Notice>
      )}
      {!isResult && due.length > 0 && (
        <>
          <Hint>
            {library.paymentsBuyMonths
              ? 'Each payment buys the most months that it covers, and the rest goes to the member’s balance.'
              : 'Each payment goes to the member’s balance.'}
          </Hint>
          <Allowance />
        </>
      )}
      <Row>
        {!isResult && due.length > 0 && (
          <Button variant="primary" isDisabled={isStale} onPress={creditStatement}>
            Credit {count(due.length, 'payment')} ({sum})
          </Button>
        )}
        {csv && (
          <Button
            onPress={() => {
              setIsNaming(true);
            }}
          >
            Columns and dates
          </Button>
        )}
      </Row>
      {rows.length > 0 && (
        <OutcomeList
          label="Rows"
          items={[...rows.filter(needsHerEye), ...rows.filter((row) => !needsHerEye(row))]}
        >
          {(row) => <RowOutcome key={row.row} row={row} tense={tense} choice={choices[row.row]} />}
        </OutcomeList>
      )}
      {csv && isNaming && (
        <Dialog
          title="Columns and dates"
          onClose={() => {
            setIsNaming(false);
          }}
        >
          <LayoutForm
            csv={csv}
            onDone={() => {
              setIsNaming(false);
            }}
          />
        </Dialog>
      )}
    </Card>
  );
}
