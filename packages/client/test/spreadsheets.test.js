import assert from 'node:assert/strict';
import { test } from 'node:test';
import { denominationOf } from '@rainforest/protocol/currencies';
import { parse } from 'csv-parse/sync';
import { depositsCsv, membersCsv } from '../src/staff/spreadsheets.ts';

const AT = '2026-03-01T10:00:00.000Z';
const MEMBER = {
  account: '1234-5671',
  name: 'Fern',
  memberNumber: '',
  roles: ['reader'],
  paidThrough: 2,
  joinedAt: AT,
};
const DEPOSIT = {
  ...MEMBER,
  amount: 1050,
  readable: true,
  reference: '',
  state: 'unspent',
  treasurer: '7654-3210',
  issuedAt: AT,
};

const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

/** The cell that a text becomes, which must be the same in each column that people type. */
function cellOf(text) {
  const [member] = rowsOf(membersCsv([{ ...MEMBER, name: text, memberNumber: text }], 1));
  const [deposit] = rowsOf(depositsCsv([{ ...DEPOSIT, name: text, reference: text }], denominationOf('USD')));
  assert.deepEqual([deposit.name, deposit.reference, member.member_number], Array(3).fill(member.name));
  return member.name;
}

test('ordinary text is unchanged, in any script', () => {
  const texts = [
    '',
    'Zoë O’Neil',
    '夏目 漱石',
    'نجيب',
    'Fern, "Moss"',
    'a\nb',
    'a; b',
    'May Fern',
    'INV-0042',
  ];
  assert.deepEqual(texts.map(cellOf), texts);
});

test('what a spreadsheet would compute or convert is marked as text', () => {
  const formulas = ['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =1', '＝1+1', '#N/A'];
  const values = [
    '007',
    '1E5',
    '12345678901234567890',
    '3/4',
    '(5)',
    '$5',
    'R 100',
    'MARCH1',
    'Dec 5',
    'true',
  ];
  for (const text of [...formulas, ...values, "'quoted'"]) assert.equal(cellOf(text), `'${text}`);
});

test('no formula appears when the file is split at semicolons, tabs or line ends', () => {
  const csv = membersCsv([{ ...MEMBER, name: '\t=1;=2;"@3\n+4\r-5' }], 1);
  assert.deepEqual(
    csv.split(/[;\t\r\n]/).filter((cell) => /^[ "]*[=+@-]/.test(cell)),
    [],
  );
});

test('a file is UTF-8 with a byte order mark, and has its header even when empty', () => {
  assert.equal(
    membersCsv([], 1),
    '\ufeffaccount,name,roles,state,subscribed,paid_through_month,joined_at,member_number\r\n',
  );
});

test('amounts are numbers with the currency’s decimals', () => {
  const amounts = ['USD', 'JPY', 'KWD'].map(
    (currency) => rowsOf(depositsCsv([DEPOSIT], denominationOf(currency)))[0].amount,
  );
  assert.deepEqual(amounts, ['10.50', '1050', '1.050']);
  assert.equal(rowsOf(depositsCsv([{ ...DEPOSIT, readable: false }], denominationOf('USD')))[0].amount, '');
});

test('each member’s state is spelt out', () => {
  const members = [MEMBER, { ...MEMBER, paidThrough: 1, suspended: true }, { ...MEMBER, closed: true }];
  assert.deepEqual(
    rowsOf(membersCsv(members, 2)).map(({ state, subscribed }) => `${state} ${subscribed}`),
    ['open yes', 'suspended no', 'closed no'],
  );
});
