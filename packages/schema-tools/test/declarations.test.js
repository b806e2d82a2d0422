import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DETAIL_NAMES, DETAILS, isList } from '@rainforest/protocol/book';
import { declaredActions, textRule } from '@rainforest/protocol/declarations';
import { Max } from '@rainforest/protocol/limits';
import { BookDetailsSchema } from '@rainforest/protocol/messages';

const MIB = 2 ** 20;

test('every action declares an audience and a description', () => {
  const lacking = declaredActions().filter(({ audience, description }) => !audience || !description);
  assert.deepEqual(
    lacking.map(({ method }) => method.name),
    [],
  );
});

test('each log event is declared once, in words that the page can fill in', () => {
  const logs = declaredActions().flatMap((action) => action.logs);
  assert.equal(new Set(logs.map(({ event }) => event)).size, logs.length);
  const parts = /\{(?:member|text|quoted|list|settings|proposal|books|count(?: [a-z ]+)?)\}/g;
  for (const { event, deed } of logs) assert.match(deed.replace(parts, ''), /^[^{}]+$/, event);
});

test("the table of a book's details has the fields of the message, and each has its limits", () => {
  assert.deepEqual(
    DETAIL_NAMES.map((name) => [name, isList(name)]),
    BookDetailsSchema.fields.map(({ localName, fieldKind }) => [localName, fieldKind === 'list']),
  );
  for (const name of DETAIL_NAMES.filter((name) => !DETAILS[name].isNumber)) {
    const { noun, maxLength, maxCount } = textRule(name);
    assert.ok(noun && maxLength > 0 && maxCount > 0 === isList(name), name);
  }
});

test('the manual gives the declared limits', () => {
  const manual = readFileSync(new URL('../../../docs/operating/limits.md', import.meta.url), 'utf8');
  const numbersIn = (cell) => cell.match(/\d[\d,]*/g)?.map((digits) => Number(digits.replaceAll(',', '')));
  const stated = new Map(
    [...manual.matchAll(/^\| (.*?) +\|(.*?)\|/gm)].map(([, what, limit]) => [what, numbersIn(limit)]),
  );
  const list = (name) => [textRule(name).maxCount, textRule(name).maxLength];
  for (const [what, ...declared] of [
    ['A book', Max.BOOK_GIBIBYTES],
    ['A title', textRule('title').maxLength],
    ['A description', textRule('description').maxLength],
    ['Authors, or subjects, of a book', ...list('creators')],
    ['Authors, or subjects, of a book', ...list('subjects')],
    ['Contributors to a book', ...list('contributors')],
    ['The name of a series or a publisher', textRule('series').maxLength],
    ['The name of a series or a publisher', textRule('publisher').maxLength],
    ['A number in a series', Max.SERIES_INDEX],
    ['A note', Max.NOTE_LENGTH],
    ['A place in a book', Max.PLACE_LENGTH],
    ['A box of synced data', Max.BOX_BYTES / MIB],
    ['A name', Max.NAME_LENGTH],
    ['The text on how to pay', Max.HOW_TO_PAY_LENGTH],
    ['The price of a month', Max.PRICE],
    ['Months in one payment or grant', Max.MONTHS],
    ['A sealed request', Max.ARGUMENT_BYTES / MIB, (Max.SEALED_BYTES - Max.ARGUMENT_BYTES) / 1024],
    ['A part of an upload', Max.UPLOAD_PART_BYTES / MIB],
    ['Books on a page of results', Max.BOOKS_PER_PAGE],
  ]) {
    assert.deepEqual(stated.get(what), declared, what);
  }
});
