import assert from 'node:assert/strict';
import { test } from 'node:test';
import { creditsOf, detailsOf, withOutdated } from '../src/book.ts';

test('a change clears what it outdates, unless that is given too', () => {
  const book = detailsOf({ title: 'El barco', titleSort: 'barco, El', creators: ['Ann'], authorSort: 'Ann' });
  const changes = { title: 'Cauces', creators: ['Ann'] };
  assert.deepEqual(withOutdated(changes, book), { ...changes, titleSort: null });
  assert.deepEqual(withOutdated({ ...changes, titleSort: 'C' }), {
    ...changes,
    titleSort: 'C',
    authorSort: null,
  });
  assert.deepEqual(withOutdated({ series: null }), { series: null, seriesIndex: null });
});

test('contributors are credited by role', () => {
  const contributors = ['Ann (translator)', 'Bo', 'Cy (Jr.) (Translator)', 'Di (maps)'];
  assert.deepEqual(creditsOf({ contributors }), [
    { label: 'Translated by', names: ['Ann', 'Cy (Jr.)'] },
    { label: 'With', names: ['Bo', 'Di (maps)'] },
  ]);
});
