// Bank statements of two sizes, previewed and credited through the SDK on a real ledger.
import assert from 'node:assert/strict';
import type { StatementReport } from '@rainforest/client';
import { found, join } from '../../e2e/support/sdk.js';
import { csvStatement } from '../../e2e/support/statements.js';
import { counted, type Figure, ratio, timeOf } from '../support/figures.ts';
import { withLibrary } from '../support/library.ts';

const MEMBERS = 200;

export async function measure(): Promise<Figure[]> {
  const [small, large] = [await measureRows(1000), await measureRows(10_000)];
  const growth = ratio('creditGrowth', 'crediting ten times the rows', large.credit, small.credit);
  return [small.preview, large.preview, growth, small.again, large.again];
}

function measureRows(rows: number): Promise<Record<'preview' | 'credit' | 'again', Figure>> {
  return withLibrary(async ({ url, setupCode }) => {
    const founder = await found(url, setupCode);
    const { statements } = founder.session;
    console.error(`${rows} rows: registering ${MEMBERS} members`);
    const accounts: string[] = [];
    while (accounts.length < MEMBERS) accounts.push((await join(url, { founder, amount: 0 })).account);
    const file = csvStatement(
      Array.from({ length: rows }, (_, row) => ({
        text: `Payment ${row} for ${accounts[row % MEMBERS] ?? ''}`,
      })),
    );
    async function timed(
      name: string,
      meaning: string,
      outcome: string,
      run: () => Promise<StatementReport>,
    ): Promise<Figure> {
      console.error(`${rows} rows: ${meaning}`);
      const time = await timeOf(async () => {
        assert.equal((await run()).rows.filter((row) => row.outcome === outcome).length, rows);
      });
      return counted(`${name}${rows}Ms`, `${meaning}, ${rows} rows`, time);
    }
    return {
      preview: await timed('preview', 'previewing', 'credited', () => statements.preview(file)),
      credit: await timed('credit', 'crediting', 'credited', () => statements.credit(file)),
      again: await timed('previewAgain', 'previewing what is credited', 'repeated', () =>
        statements.preview(file),
      ),
    };
  });
}
