import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transferCode } from '../src/account/money/transfer-code.ts';

const BANK = { holder: 'Bücherei Farn', iban: 'DE89370400440532013000', bic: '', text: '' };
const linesOf = (bank, cents = 505) => transferCode({ ...BANK, ...bank }, cents, '1234-5678')?.split('\n');

test('a transfer’s code has the lines of EPC069-12, with the reference as free text', () => {
  const payee = ['', 'Bücherei Farn', 'DE89370400440532013000'];
  assert.deepEqual(linesOf({}), ['BCD', '002', '1', 'SCT', ...payee, 'EUR5.05', '', '', '1234-5678']);
});

test('a holder’s name stays on its line, within 70 characters', () => {
  assert.deepEqual(linesOf({ holder: 'Farn\r\nDE02' }).slice(5, 7), ['Farn DE02', BANK.iban]);
  assert.equal(linesOf({ holder: 'ü'.repeat(100) })[5], 'ü'.repeat(70));
});

test('there is no code that a bank’s app would refuse', () => {
  assert.equal(linesOf({ iban: '' }), undefined);
  assert.equal(linesOf({}, 0), undefined);
  assert.equal(linesOf({ holder: '🌿'.repeat(70) }), undefined);
});
