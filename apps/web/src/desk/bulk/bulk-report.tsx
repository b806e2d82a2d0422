import type { BulkEditResult } from '@rainforest/client';
import { CircleAlert, CircleEqual, CircleHelp, CirclePause, Pencil } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { editLink } from '../../catalogue/books/links.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { OutcomeList, Outcome } from '../books/outcome-list.tsx';
import { bulkRun, type Results, runPlan } from './bulk-run.ts';
import type { Plan } from './plan.ts';

/** In the order shown: what needs her eye comes first. */
const KINDS = {
  refused: { icon: CircleAlert, tone: 'bad', word: 'refused', sentence: 'Not changed.' },
  unknown: {
    icon: CircleHelp,
    tone: undefined,
    word: 'not confirmed',
    sentence: 'Sent, but not confirmed. Resume finds out.',
  },
  untried: { icon: CirclePause, tone: undefined, word: 'not tried', sentence: 'Not changed yet.' },
  updated: { icon: Pencil, tone: 'good', word: 'changed', sentence: 'Changed.' },
  unchanged: {
    icon: CircleEqual,
    tone: undefined,
    word: 'needed no change',
    sentence: 'It needed no change.',
  },
} as const;

function kindOf(result: BulkEditResult | undefined): keyof typeof KINDS {
  if (!result) return 'untried';
  return 'error' in result ? result.outcome : result.change;
}

export function BulkReport({ plan, results }: { plan: Plan; results: Results }): ReactNode {
  const rows = plan.books.map((book) => {
    const result = results.get(book.id);
    return { ...book, kind: kindOf(result), error: result && 'error' in result ? result.error : undefined };
  });
  const groups = Object.entries(KINDS)
    .map(([kind, { word }]) => ({ word, rows: rows.filter((row) => row.kind === kind) }))
    .filter((group) => group.rows.length > 0);
  const unfinished = rows.find(({ kind }) => kind === 'unknown' || kind === 'untried');
  return (
    <Card title="Result" intro={plan.summary}>
      <p role="status">{groups.map((group) => `${group.rows.length} ${group.word}`).join(', ')}</p>
      {unfinished && (
        <Notice tone="warning" title="The edit is not finished">
          {unfinished.error?.message ?? 'You stopped it.'}
        </Notice>
      )}
      <Row>
        {unfinished && (
          <Button variant="primary" onPress={() => void runPlan(plan)}>
            Resume
          </Button>
        )}
        <Button
          onPress={() => {
            bulkRun.set(null);
          }}
        >
          Close the result
        </Button>
      </Row>
      <OutcomeList label="Results" items={groups.flatMap((group) => group.rows)}>
        {({ id, title, kind, error }) => {
          const { icon: Icon, tone, sentence } = KINDS[kind];
          const name = (
            <Link href={editLink(id)} prefetch={false}>
              {title}
            </Link>
          );
          return (
            <Outcome key={id} tone={tone} icon={<Icon aria-hidden />} name={name}>
              {sentence}{' '}
              {kind === 'refused' &&
                (error?.code === 'NOT_FOUND' ? 'It has been withdrawn.' : error?.message)}
            </Outcome>
          );
        }}
      </OutcomeList>
    </Card>
  );
}
