import type { RowChoice, StatementRow } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { CheckCheck, CircleCheck, CircleHelp, CircleMinus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count, formatPublished } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { FactList, Row } from '../../ui/layout.tsx';
import { Outcome } from '../books/outcome-list.tsx';
import { AskDialog } from '../committee/ask-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { MemberLink } from '../members/member-link.tsx';
import { AssignDialog } from './assign-dialog.tsx';
import { decide } from './statement-run.ts';

export const WORDS = {
  credited: { before: 'to credit', after: 'credited', icon: CircleCheck, tone: 'good' },
  unmatched: { before: 'unmatched', after: 'unmatched', icon: CircleHelp, tone: 'bad' },
  repeated: { before: 'credited before', after: 'credited before', icon: CheckCheck, tone: undefined },
  skipped: { before: 'skipped', after: 'skipped', icon: CircleMinus, tone: undefined },
} as const;

const MATCHES = {
  'account number': '',
  'member number': ', by member number',
  payer: ', by a remembered payer',
  choice: ', as you assigned it',
};

interface RowOutcomeProps {
  row: StatementRow;
  tense: 'before' | 'after';
  choice: RowChoice | undefined;
}

export function RowOutcome({ row, tense, choice }: RowOutcomeProps): ReactNode {
  const { library } = useStaffStatus();
  const [dialog, setDialog] = useState<'assign' | 'ask'>();
  const { icon: Icon, tone, [tense]: word } = WORDS[row.outcome];
  const { account, amount, depositReference } = row;
  const money =
    amount === null ? null : formatAmount(amount, row.currency === library.currency ? library : row.currency);
  const day = row.day && formatPublished(row.day);
  const isDue = tense === 'before' && row.outcome === 'credited';
  const facts = (
    <FactList
      facts={{
        Amount: money,
        Booked: day,
        Payer: row.payer ? <bdi>{row.payer}</bdi> : null,
        Reference: row.reference ? <bdi>{row.reference}</bdi> : null,
      }}
    />
  );
  const close = (): void => {
    setDialog(undefined);
  };
  const action = (label: string, onPress: () => void): ReactNode => (
    <Button key={label} variant="quiet" aria-label={`${label}: row ${row.row}`} onPress={onPress}>
      {label}
    </Button>
  );
  const actions = [
    (row.outcome === 'unmatched' || isDue) &&
      action(isDue ? 'Change' : 'Assign', () => {
        setDialog('assign');
      }),
    (choice ?? isDue) &&
      action(choice ? 'Undo' : 'Leave out', () => {
        decide(row.row, choice ? undefined : 'skip');
      }),
    row.error?.code === 'NEEDS_APPROVAL' &&
      action('Ask the committee', () => {
        setDialog('ask');
      }),
  ].filter(Boolean);

  return (
    <Outcome
      tone={tone}
      icon={<Icon aria-hidden />}
      name={[money, row.payer].filter(Boolean).join(' · ') || `Row ${row.row}`}
    >
      Row {row.row}
      {day && ` · ${day}`}
      {row.reference && (
        <>
          {' · '}
          <bdi>{row.reference}</bdi>
        </>
      )}
      <p>
        {account && row.outcome !== 'skipped' ? (
          <>
            {word.replace(/^./, (letter) => letter.toUpperCase())} to{' '}
            <MemberLink account={account} name={row.name} />
            {row.matchedBy && MATCHES[row.matchedBy]}.
            {row.months > 0 && ` It bought ${count(row.months, 'month')}.`}
          </>
        ) : (
          row.cause
        )}
        {row.warning && <strong> {row.warning}</strong>}
      </p>
      {actions.length > 0 && <Row>{actions}</Row>}
      {dialog === 'assign' && (
        <AssignDialog row={row} onClose={close}>
          {facts}
        </AssignDialog>
      )}
      {dialog === 'ask' && account && amount && depositReference && (
        <AskDialog
          title="Ask the committee?"
          wish={() => ({
            kind: 'deposit',
            account,
            amount,
            reference: depositReference,
            buyMonths: library.paymentsBuyMonths,
          })}
          onAsked={close}
          onCancel={close}
        >
          {facts}
        </AskDialog>
      )}
    </Outcome>
  );
}
