import type { ImportReport, ImportResult } from '@rainforest/client';
import { CircleAlert, CircleEqual, CircleHelp, CirclePause, CirclePlus, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, formatList } from '../../session/library/format.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { OutcomeList, Outcome } from '../books/outcome-list.tsx';
import { WarnedNotice, Warnings } from '../books/warnings.tsx';
import { ChooseCorrected } from './choose-corrected.tsx';

/** In the order shown: what needs her eye comes first. */
const KINDS = {
  refused: { icon: CircleAlert, tone: 'bad', before: 'refused', after: 'refused' },
  unknown: { icon: CircleHelp, tone: undefined, before: 'not confirmed', after: 'not confirmed' },
  untried: { icon: CirclePause, tone: undefined, before: 'not checked', after: 'not tried' },
  updated: { icon: Pencil, tone: 'good', before: 'to update', after: 'updated' },
  added: { icon: CirclePlus, tone: 'good', before: 'to add', after: 'added' },
  unchanged: { icon: CircleEqual, tone: undefined, before: 'already here', after: 'already here' },
} as const;

const kindOf = (result: ImportResult): keyof typeof KINDS =>
  'error' in result ? result.outcome : result.change;

const hasWarning = (result: ImportResult): boolean => 'warnings' in result && result.warnings.length > 0;
const needsHerEye = (result: ImportResult): boolean => 'error' in result || hasWarning(result);

interface ReportProps {
  report: ImportReport;
  isPreview: boolean;
  onImport: () => void;
  onCheck: () => void;
}

export function Report({
  report: { rows, ignoredColumns },
  isPreview,
  onImport,
  onCheck,
}: ReportProps): ReactNode {
  const tense = isPreview ? 'before' : 'after';
  const groups = Object.entries(KINDS)
    .map(([kind, words]) => ({ word: words[tense], rows: rows.filter((row) => kindOf(row) === kind) }))
    .filter((group) => group.rows.length > 0);
  const sorted = groups.flatMap((group) => group.rows);
  const warned = rows.filter(hasWarning).length;
  const changes = rows.filter((row) => 'change' in row && row.change !== 'unchanged').length;
  const [cause] = rows.flatMap((row) =>
    'error' in row && row.outcome !== 'refused' ? row.error.message : [],
  );

  return (
    <Card
      title={isPreview ? 'Preview' : 'Result'}
      intro={
        <span role="status">{groups.map((group) => `${group.rows.length} ${group.word}`).join(', ')}</span>
      }
    >
      {ignoredColumns.length > 0 && (
        <Notice tone="warning">
          These columns are not known, and are ignored: <bdi>{formatList(ignoredColumns)}</bdi>.
        </Notice>
      )}
      <WarnedNotice books={warned} />
      {cause && (
        <Notice tone="warning" title={isPreview ? 'Not every row was checked' : 'The import is not finished'}>
          {cause}
        </Notice>
      )}
      <Row>
        {isPreview && !cause && changes > 0 && (
          <Button variant="primary" onPress={onImport}>
            Import {count(changes, 'book')}
          </Button>
        )}
        {cause && (
          <Button variant="primary" onPress={isPreview ? onCheck : onImport}>
            {isPreview ? 'Check again' : 'Resume'}
          </Button>
        )}
        {rows.some((row) => kindOf(row) === 'refused') && <ChooseCorrected />}
        {(!isPreview || changes === 0) && <ButtonLink href="/catalogue/">See the catalogue</ButtonLink>}
      </Row>
      <OutcomeList
        label="Rows"
        items={[...sorted.filter(needsHerEye), ...sorted.filter((row) => !needsHerEye(row))]}
      >
        {(result) => <RowOutcome key={result.row} result={result} tense={tense} />}
      </OutcomeList>
    </Card>
  );
}

function RowOutcome({ result, tense }: { result: ImportResult; tense: 'before' | 'after' }): ReactNode {
  const { icon: Icon, tone, [tense]: word } = KINDS[kindOf(result)];
  if ('error' in result) {
    return (
      <Outcome tone={tone} icon={<Icon aria-hidden />} name={result.file || 'No file'}>
        Row {result.row}
        {result.outcome === 'refused' ? `: ${result.error.message}` : `, ${word}`}
        {result.outcome === 'unknown' && '. Resume finds out whether the library has it.'}
      </Outcome>
    );
  }
  const series = result.series && [result.series, result.seriesIndex].join(' ').trim();
  const facts = [
    result.creators.join(' & '),
    result.contributors.join(' & '),
    series,
    result.publisher,
    result.language,
    result.published,
    result.subjects.join('; '),
  ];
  return (
    <Outcome tone={tone} icon={<Icon aria-hidden />} name={result.title}>
      Row {result.row}, {word}
      {facts.filter(Boolean).map((fact, place) => (
        <span key={place}>
          {' · '}
          <bdi>{fact}</bdi>
        </span>
      ))}
      <Warnings warnings={result.warnings} />
    </Outcome>
  );
}
