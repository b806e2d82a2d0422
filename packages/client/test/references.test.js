import assert from 'node:assert/strict';
import { test } from 'node:test';
import { foldReference } from '../src/billing/reference-tags.ts';

test('every way of typing or pasting a reference folds to one, which never changes', () => {
  const spellings = {
    'R-100': [
      'r-100',
      ' R - 100\n',
      'Ｒ－１００',
      'R\u2011100',
      'r\u2013100',
      'R\u2212100',
      '\ufeffR-\u200b100\u00a0',
    ],
    CAFÉ7: ['café 7', 'cafe\u0301\t7'],
    STRASSE: ['Straße', 'STRAẞE'],
    ΟΔΟΣ1: ['οδος 1', 'οδοσ1'],
  };
  for (const [folded, typed] of Object.entries(spellings))
    for (const spelling of [folded, ...typed]) assert.equal(foldReference(spelling), folded);
});

test('references that differ in a sign, a digit or an accent stay apart', () => {
  const references = ['R-100', 'R100', 'R-0100', 'R/100', 'R-1OO', 'Ŕ-100'];
  assert.equal(new Set(references.map(foldReference)).size, references.length);
});
