import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readStatement } from '@rainforest/statement';
import { camt, fileOf, ofx, publicStatement, withoutPublicStatements } from '@rainforest/statement/testing';
import { checkDigitFits, Roll } from '../src/statements/matching.ts';
import { planStatement } from '../src/statements/plan.ts';

const withCheckDigit = (body) => [...'0123456789'].map((digit) => body + digit).find(checkDigitFits);
const [ANNA, ZOE, CLOSED] = ['2281-8090', '5329-7512', '1234-5671'];
const DATE_LIKE = withCheckDigit('2026121');
const DATED = `2026-${DATE_LIKE.slice(4)}`;
const roll = new Roll([
  { account: ANNA, name: 'Anna Berg', memberNumber: '1042' },
  { account: ZOE, name: 'Zoë Muster', memberNumber: 'M-0077' },
  { account: CLOSED, name: '', memberNumber: '', closed: true },
  { account: DATED, name: 'Dee Day', memberNumber: '2026' },
]);

/** Plans each statement against the deposits of those before it. */
function books(currency = 'EUR', decimals = 2) {
  const deposits = [];
  const payers = {};
  async function credit(contents, { choices = {}, layout } = {}) {
    const statement = await readStatement(fileOf(contents), { layoutFor: () => layout });
    const { rows, newPayers } = await planStatement(statement, choices, {
      library: { currency, decimals },
      roll,
      payers,
      findReferences: async (references) =>
        references.map((wanted) => deposits.find(({ reference }) => reference === wanted) ?? null),
      depositsSince: async () => deposits,
    });
    Object.assign(payers, newPayers);
    for (const { account, amount, depositReference } of rows.filter(({ outcome }) => outcome === 'credited'))
      deposits.push({ account, amount, reference: depositReference, issuedAt: '2027-01-01T00:00:00Z' });
    return rows;
  }
  const outcomes = async (...inputs) => (await credit(...inputs)).map(({ outcome }) => outcome).join(' ');
  return { credit, outcomes, deposits };
}

const csv = (...rows) =>
  ['Date;Payer;Reference;Amount']
    .concat(
      rows.map(({ day = '2026-12-02', payer = 'P', text, amount = '6,50' }) =>
        [day, payer, text, amount].join(';'),
      ),
    )
    .join('\n');
const rowFor = async (row, ...unit) => (await books(...unit).credit(csv(row)))[0];
const brief = ({ row, amount, account, outcome }) => [row, amount, account, outcome];

describe('the public statements', { skip: withoutPublicStatements }, () => {
  test('the German one pays three times, twice in identical rows', async () => {
    const { credit, outcomes } = books();
    const bytes = publicStatement('german-bank.csv');
    const rows = await credit(bytes);
    assert.deepEqual(rows.map(brief), [
      [5, 650, ANNA, 'credited'],
      [6, -4800, null, 'skipped'],
      [7, 120_000, ZOE, 'credited'],
      [8, 650, ANNA, 'credited'],
      [9, 650, ANNA, 'credited'],
      [10, 650, null, 'unmatched'],
    ]);
    assert.deepEqual([rows[2].payer, rows[5].suggested], ['Zoë Muster', ANNA]);
    assert.match(rows[5].cause, /check digit/);
    const text = bytes.toString('latin1');
    for (const again of [bytes, text, text.toUpperCase(), text.replaceAll(';', '\t'), bytes.toString()])
      assert.equal(await outcomes(again), 'repeated skipped repeated repeated repeated unmatched');
  });

  test('the others have the credits that their sources list', async () => {
    assert.deepEqual((await books('GBP').credit(publicStatement('two-columns.csv'))).map(brief), [
      [2, 650, ZOE, 'credited'],
      [3, -100, null, 'skipped'],
      [4, 2000, null, 'unmatched'],
    ]);
    for (const [name, currency, amounts] of [
      ['camt053.v2.minimal.xml', 'EUR', [885]],
      ['camt053.v2.multi.statement.xml', 'EUR', [885, -700]],
      ['camt053.v8.xml', 'EUR', [885]],
      ['checking.ofx', 'USD', [1, -3451, -2500]],
      ['bank_medium.ofx', 'CAD', [-660, -31_667, -2200]],
      ['suncorp.ofx', 'AUD', [-1685]],
    ]) {
      assert.deepEqual(
        (await books(currency).credit(publicStatement(name))).map(brief),
        amounts.map((amount, place) => [place + 1, amount, null, amount > 0 ? 'unmatched' : 'skipped']),
      );
    }
  });
});

describe('a reference', () => {
  test('names an account however it is spaced, and whatever is around it', async () => {
    for (const text of [
      '22818090',
      '2281 - 8090',
      '2281–8090',
      '22 81 80 90',
      '2 2 8 1 8 0 9 0',
      '22.81.80.90',
      '228180 90',
      '２２８１８０９０',
      'SVWZ+Konto22818090Dez',
      '0022818090',
      'RF47 2281 8090',
      'STANDING ORDER 2281-8090',
      '02.12.2026 2281 8090 12/2026 6,50',
      '2281 8090 2027',
      'BE68 5390 0754 7034 2281 8090',
      '123456789012 2281-8090',
      'Member 1042',
      'Mitgliedsnr. 01042',
      'Beitrag 1042 2027',
      '1042',
    ])
      assert.equal((await rowFor({ text })).account, ANNA, text);
    for (const text of ['thanks M-0077', 'm077 thanks', 'M 0077'])
      assert.equal((await rowFor({ text })).account, ZOE, text);
    assert.equal((await rowFor({ text: 'books 1042', payer: 'BERG, ANNA' })).account, ANNA);
    assert.equal((await rowFor({ text: DATED })).account, DATED);
  });

  test('credits nobody by digits that are something else, and says why', async () => {
    for (const [text, cause] of [
      ['2281-8091', /2281-8091 is mistyped/],
      ['Mitglied 1042 8091', /mistyped/],
      [withCheckDigit('7777777'), /No account has/],
      [CLOSED, /is closed/],
      [`${ANNA} ${ZOE}`, /more than one member/],
      ['9228180901', /names no account/],
      ['DE02120300000022818090', /names no account/],
      ['4111 2281 8090 1111', /some other number/],
      ['0171 2281 8090', /some other number/],
      ['Invoice no. 22818090', /some other number/],
      [DATE_LIKE, /a date/],
      [`2026-12-${DATE_LIKE.slice(6)}`, /names no account/],
      ['Membership 2026', /nothing says/],
      ['books 1042', /nothing says/],
      ['Rechnung 1042', /names no account/],
      ['Fee 1042,00', /names no account/],
    ]) {
      const row = await rowFor({ text });
      assert.deepEqual([row.outcome, row.account], ['unmatched', null], text);
      assert.match(row.cause, cause, text);
    }
  });
});

test('an amount is never guessed', async () => {
  for (const [amount, cause] of [
    ['1.200', /ambiguous. Say which decimal mark/],
    ['1,200', /ambiguous/],
    ['6,505', /ambiguous/],
    ['6,5055', /more decimals/],
    ['0,00', /zero/],
    ['6,50 USD', /It is in USD/],
    ['£6.50', /It is in £/],
    ['99999999999,00', /at most/],
  ]) {
    const row = await rowFor({ text: ANNA, amount });
    assert.equal(row.outcome, 'skipped', amount);
    assert.match(row.cause, cause);
  }
  for (const amount of ['1.200,00 €', "1'200.00", '1 200,00', 'EUR 1,200.00', '1200,-', '1200 EUR.', '1200'])
    assert.equal((await rowFor({ text: ANNA, amount })).amount, 120_000, amount);
  assert.equal((await rowFor({ text: ANNA, amount: '1,200' }, 'JPY', 0)).amount, 1200);
  const stated = await books().credit(csv({ text: ANNA, amount: '1.200' }), { layout: { decimalMark: ',' } });
  assert.equal(stated[0].amount, 120_000);
  assert.equal((await books().credit(camt({ text: ANNA, amount: '1.200' })))[0].amount, 120);
});

describe('a payment counts once', () => {
  const fee = { text: `Fee ${ANNA}` };

  test('in statements that overlap, in any order, while each identical row is one more', async () => {
    const { outcomes } = books();
    assert.equal(await outcomes(csv(fee)), 'credited');
    assert.equal(await outcomes(csv({ ...fee, day: '2026-12-03' }, fee, fee)), 'credited repeated credited');
    assert.equal(await outcomes(csv({ text: `Next month ${ANNA}` })), 'credited');
  });

  test('under a reference that no later version may change', async () => {
    assert.equal((await rowFor(fee)).depositReference, 'Bank 2026-12-02 SJVNBSSM1K7GDWR6Z5B2R8/1');
  });

  test('even if its deposit was voided', async () => {
    const { credit, deposits } = books();
    await credit(csv(fee));
    deposits[0].state = 'void';
    const [{ outcome, warning }] = await credit(csv(fee));
    assert.equal(outcome, 'repeated');
    assert.match(warning, /voided/);
  });

  test('in every format, whichever comes first', async () => {
    const files = [
      csv(fee),
      camt({ text: ANNA, id: 'a' }, { text: ANNA, id: 'b' }),
      ofx({ text: `SEPA ${ANNA}`, id: '1' }, { text: `SEPA ${ANNA}`, id: '2' }),
      `Buchungstag,Text,Haben\n02.12.2026,GUTSCHRIFT ${ANNA},6.50`,
    ];
    for (const first of files.keys()) {
      const { credit, deposits } = books();
      for (const file of [...files.slice(first), ...files]) await credit(file);
      assert.equal(deposits.length, 2);
    }
  });

  test('by the bank’s id, which only camt is trusted to keep', async () => {
    const { outcomes } = books();
    assert.equal(await outcomes(camt({ ...fee, id: 'a' })), 'credited');
    assert.equal(await outcomes(camt({ text: ANNA, id: 'a' })), 'repeated');
    assert.equal(await outcomes(camt({ ...fee, id: 'b' })), 'credited');
    const other = books();
    assert.equal(await other.outcomes(ofx({ ...fee, id: '1' })), 'credited');
    assert.equal(await other.outcomes(ofx({ ...fee, id: '2' })), 'unmatched');
    assert.equal(
      await other.outcomes(ofx({ ...fee, id: '2' }), { choices: { 1: { account: ANNA } } }),
      'credited',
    );
  });

  test('when another file dates it a day later, or is read with other columns or another order of dates', async () => {
    const { outcomes } = books();
    await outcomes(csv({ ...fee, day: '02/12/2026' }), { layout: { dateOrder: 'day' } });
    assert.equal(
      await outcomes(csv({ ...fee, day: '02/12/2026' }), { layout: { dateOrder: 'month' } }),
      'unmatched',
    );
    assert.equal(
      await outcomes(camt({ day: '2026-12-01' }, { ...fee, day: '2026-12-03' })),
      'unmatched unmatched',
    );
    const columns = { date: 0, amount: 3, reference: [2] };
    assert.equal(await outcomes(csv(fee), { layout: { columns } }), 'repeated');
  });

  test('whoever it is assigned to afterwards', async () => {
    const { credit } = books();
    const file = csv({ text: 'thanks' });
    await credit(file, { choices: { 2: { account: '2281 8090' } } });
    for (const choices of [{}, { 2: { account: ZOE } }])
      assert.deepEqual(brief((await credit(file, { choices }))[0]), [2, 650, ANNA, 'repeated']);
  });

  test('and one that was typed in by hand gets a warning', async () => {
    const { credit, deposits } = books();
    deposits.push({ account: ANNA, amount: 650, reference: '', issuedAt: '2026-12-04T10:00:00Z' });
    assert.match((await credit(csv(fee)))[0].warning, /by hand for this member on 2026-12-04/);
  });
});

test('a remembered payer is matched, unless her reference names another account or a new mistake', async () => {
  const { credit } = books();
  const gran = (text, day) => ({ payer: 'Gran', text, day });
  const choices = { 2: { account: ANNA, remember: true } };
  const first = await credit(csv(gran('love'), gran('more love'), { text: 'love' }), { choices });
  const later = await credit(csv(...['hello', ZOE, '5329-7513'].map((text) => gran(text, '2027-01-02'))));
  assert.deepEqual(
    [...first, ...later].map(({ account }) => account),
    [ANNA, ANNA, null, ANNA, ZOE, null],
  );
});

test('a payment that is taken back, or left out, credits nothing', async () => {
  const paid = { text: ANNA };
  const rows = await books().credit(
    camt(paid, { ...paid, mark: 'DBIT', reversal: 'true' }, { text: ZOE, reversal: '1' }),
  );
  assert.deepEqual(
    rows.map(({ outcome }) => outcome),
    ['unmatched', 'skipped', 'skipped'],
  );
  assert.match(rows[0].cause, /taken it back, in row 2/);
  assert.equal(await books().outcomes(csv(paid, paid), { choices: { 2: 'skip' } }), 'skipped credited');
});

test('a choice that cannot be met refuses the whole call', async () => {
  const file = csv({ text: 'a' }, { text: 'b', amount: '-1,00' });
  for (const [choices, message] of [
    [{ 9: 'skip' }, /no booking in row 9/],
    [{ 3: { account: ANNA } }, /debit/],
    [{ 2: { account: '2281-8091' } }, /check digit/],
    [{ 2: { account: CLOSED } }, /closed/],
  ])
    await assert.rejects(books().credit(file, { choices }), message);
});
