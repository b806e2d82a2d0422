import { fileOf } from '@rainforest/statement/testing';

/** The text of a bank's CSV file. Each row is one month's price unless it says otherwise. */
export function statementText(rows) {
  const lines = rows.map(({ day = '2026-12-02', payer = 'A Payer', text, amount = '9.99', currency = '' }) =>
    [day, payer, text, amount, currency].map((cell) => `"${cell.replaceAll('"', '""')}"`).join(),
  );
  return ['Date,Payer,Reference,Amount,Currency', ...lines].join('\r\n');
}

/** As the SDK takes it. */
export const csvStatement = (rows) => fileOf(statementText(rows));
