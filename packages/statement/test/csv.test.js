import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readStatement } from '../src/index.ts';
import { fileOf } from './support.js';

const read = (text, layout) => readStatement(fileOf(text), { layoutFor: () => layout });
const brief = ({ day, isDebit, amount, fault }) => fault ?? `${day} ${isDebit ? '-' : '+'}${amount}`;
const briefs = async (text, layout) => (await read(text, layout)).entries.map(brief);

const BANKS = {
  'a sign in front': 'Date,Memo,Amount\n2026-12-13,a,+6.50\n2026-12-14,b,−1.00',
  'a sign behind': 'Date,Memo,Amount\n2026-12-13,a,6.50+\n2026-12-14,b,1.00-',
  brackets: 'Date,Memo,Amount\n12/13/2026,a,$6.50\n12/14/2026,b,($1.00)',
  'CR and DR in the cell': 'Date,Memo,Amount\n13 Dec 2026,a,6.50 CR\n14-Dec-26,b,1.00DR',
  'two columns': 'Date,Memo,Debit,Credit\n13/12/26,a,0.00,6.50\n14/12/26,b,1.00,-',
  'wide digits': 'Date,Memo,Debit,Credit\n2026-12-13,a,,６．５０\n2026-12-14,b,１．００,',
  'S and H': 'Buchungstag;Verwendungszweck;Umsatz;Soll/Haben\n13.12.26;a;6.50;H\n14.12.26;b;1.00;S',
  'S and H with no heading': 'Buchungstag;Verwendungszweck;Umsatz;\n13.12.2026;a;6.50;H\n14.12.2026;b;1.00;S',
  'Af and Bij':
    '"Datum","Af Bij","Bedrag (EUR)","Mededelingen"\n"20261213","Bij","6.50","a"\n"20261214","Af","1.00","b"',
  'a type among others': 'Date,Type,Memo,Amount\n2026-12-13,XFER,a,6.50\n2026-12-14,DEBIT,b,1.00',
  'French months': 'Date opération;Libellé;Débit;Crédit\n13 déc. 2026;a;;6.50\n14 décembre 2026;b;-1.00;',
  'times and tabs':
    'Completed Date\tDescription\tAmount\n2026-12-13 23:59:01\ta\t6.50\n2026-12-14T00:00:00Z\tb\t-1.00',
  'the value date first':
    'Valuta;Buchung;Text;Betrag\n15.12.2026;13.12.2026;a;6.50\n15.12.2026;14.12.2026;b;-1.00',
  'text above and below':
    'sep=,\n"Account, current"\nFrom,2026-12-01,9.00\n\nDATE,MEMO,AMOUNT\n2026-12-13,a,6.50\n,,\nDATE,MEMO,AMOUNT\n2026-12-14,b,-1.00\n,Total,5.50\nErrors excepted',
  'quotation marks in a payer’s text':
    'Date,Memo,Amount\n2026-12-13,the "best" one,6.50\n2026-12-14,"two\nlines",-1.00',
  'UTF-16': Buffer.from('\ufeffDate\tMemo\tAmount\r\n2026-12-13\tü\t6.50\r\n2026-12-14\tb\t-1.00', 'utf16le'),
  'Windows-1252': Buffer.from(
    'Datum;Text;Betrag;Währung\r13.12.2026;ü;6.50;EUR\r14.12.2026;b;-1.00;EUR',
    'latin1',
  ),
};

for (const [kind, text] of Object.entries(BANKS)) {
  test(`a statement with ${kind} needs no help`, async () => {
    assert.deepEqual(await briefs(text), ['2026-12-13 +6.50', '2026-12-14 -1.00']);
  });
}

test('what is unclear or unbooked has a fault of its own, and spares the other rows', async () => {
  const header = 'Date,Memo,Paid in,Paid out,Status\n';
  for (const [row, fault] of [
    ['2026-12-13,a,6.50,1.00,', /both paid in and paid out/],
    ['2026-12-13,a,6.50,,Pending', /not booked/],
    ['2026-12-13,a,6.50,,REVERTED', /not booked/],
    ['2026-12-13,a,1e3,,', /“1e3” is not understood/],
    ['2026-02-30,a,6.50,,', /“2026-02-30” is not understood/],
    [',a,6.50,,', /no date/],
    ['01/02/2026,a,6.50,,', /day or the month first/],
    ['2026-12-13,a,900.00,,,Booked', /more cells than the header/],
    ['2026-12-13,Opening balance,900.00,,', /states a balance/],
  ]) {
    const [bad, good] = await briefs(`${header}${row}\n2026-12-14,b,2.00,,Booked`);
    assert.match(bad, fault);
    assert.equal(good, '2026-12-14 +2.00');
  }
  assert.match((await briefs('Date,Memo,Amount,Dr/Cr\n2026-12-13,a,6.50,X'))[0], /whether “X”/);
});

test('the order of day and month is proved by another row, or stated', async () => {
  const text = 'Date,Memo,Amount\n01/02/2026,a,1.00';
  assert.equal((await briefs(`${text}\n01/13/2026,b,1.00`))[0], '2026-01-02 +1.00');
  assert.equal((await briefs(`${text}\n13/02/2026,b,1.00`))[0], '2026-02-01 +1.00');
  assert.match((await briefs(`${text}\n13/02/2026,b,1.00\n02/13/2026,b,1.00`))[0], /day or the month/);
  assert.deepEqual(await briefs(text, { dateOrder: 'month' }), ['2026-01-02 +1.00']);
});

test('the currency comes from the row, the heading or the lines above', async () => {
  for (const text of [
    'Date;Memo;Amount;Currency\n2026-12-13;a;1,00;CHF',
    'Date;Memo;Amount\n2026-12-13;a;CHF 1,00',
    'Date;Memo;Amount in CHF\n2026-12-13;a;1,00',
    'Date;Memo;Amount (chf)\n2026-12-13;a;1,00',
    'Balance;12,00 CHF\nDate;Memo;Amount\n2026-12-13;a;1,00',
    'Date;Memo;Saldo;Währung;Betrag;Währung\n2026-12-13;a;9,00;EUR;1,00;CHF',
  ])
    assert.deepEqual((await read(text)).entries[0].currencies, ['CHF'], text);
});

test('strange columns give no entries until they are named', async () => {
  const columns = { date: 0, amount: 2, reference: [1] };
  for (const header of ['Nap;Közlemény;Összeg;Egyenleg\n', '', 'Date;Memo;Amount;Amount\n']) {
    const text = `${header}2026-12-13;x 1;6,50;100,00`;
    const { entries, csv } = await read(text);
    assert.deepEqual([entries, csv.needsColumns, csv.headings[2].example], [[], true, '6,50']);
    assert.deepEqual(await briefs(text, { columns }), ['2026-12-13 +6,50']);
    await assert.rejects(read(text, { columns: { ...columns, amount: 9 } }), /only 4 columns/);
    await assert.rejects(read(text, { columns: { ...columns, amount: 1 } }), /cannot hold anything else/);
  }
});

test('rows are counted as a spreadsheet counts them', async () => {
  const { entries } = await read('Title\n\nDate,Memo,Amount\n2026-12-13,"a\nb",1\n\n2026-12-13,c,1');
  assert.deepEqual(
    entries.map(({ row }) => row),
    [4, 6],
  );
});

test('a file that is no statement, or that could be misread whole, is refused', async () => {
  const header = 'Date,Memo,Amount\n';
  for (const [text, code, message] of [
    ['', 'BAD_INPUT', /is empty/],
    ['%PDF-1.7', 'BAD_INPUT', /a PDF/],
    ['PK\x03\x04', 'BAD_INPUT', /Excel/],
    ['Dear treasurer,\nthanks', 'BAD_INPUT', /no table/],
    [`${header}2026-12-13,"a,1.00\n2026-12-14,b,2.00`, 'BAD_INPUT', /Row 2 has a quotation mark/],
    [`${header}2026-12-13,"a,1.00\n2026-12-14,b",2.00`, 'BAD_INPUT', /Row 2 has a quotation mark/],
    [header + '\n'.repeat(400_000), 'TOO_LARGE', /100,000 rows/],
  ])
    await assert.rejects(read(text), { code, message });
  await assert.rejects(readStatement({ size: 2 ** 25 + 1, read: assert.fail }), { code: 'TOO_LARGE' });
});

test('a payer’s own words do not make her payment a reversal', async () => {
  const rows = [
    'Ann Trevers,6.50',
    'a returned member,6.50',
    'Returned payment,6.50',
    'SEPA Rücklastschrift,-6.50',
  ];
  const { entries } = await read(`Date,Memo,Amount\n${rows.map((row) => `2026-12-13,${row}`).join('\n')}`);
  assert.deepEqual(
    entries.map(({ isReversal }) => isReversal),
    [false, false, true, true],
  );
});
