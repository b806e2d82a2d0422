import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDate } from '../../src/details/dates.ts';

for (const [iso, ...spellings] of [
  [
    '1851-10-18',
    '18511018',
    '1851.10.18',
    '1851–10–18',
    '1851-10-18T23:30:00-05:00',
    '10/18/1851 12:00:00 AM',
  ],
  ['1851-10-18', 'Saturday, 18th of October 1851', 'OCT. 18, 1851', '18OCT1851', '１８５１年１０月１８日'],
  ['2024-02-02', '2/2/2024'],
  ['2024-09', '2024-9', '09/2024', 'Sept 2024'],
  ['1906', '1906', '1906.0'],
]) {
  test(`${spellings.join(' | ')} is ${iso}`, () => {
    for (const text of spellings) assert.equal(readDate(text), iso, text);
  });
}

for (const [cause, ...texts] of [
  [/day or the month first/, '01/02/2024', '1.2.2024'],
  [/no year of four digits/, '18/10/51', 'Oct-51'],
  [/count of days/, '40436'],
  [/future/, '2436'],
  [/does not exist/, '2023-02-29', '2024-13', '31/31/2024', '2024-00-00'],
  [/not understood/, 'spring 1851', '1851-1852', '1,906', 'May June 2024'],
]) {
  test(`${texts.join(' | ')} is refused`, () => {
    for (const text of texts)
      assert.throws(() => readDate(text), { code: 'BAD_INPUT', message: cause }, text);
  });
}
