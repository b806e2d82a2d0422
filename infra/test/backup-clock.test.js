import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRestores, catchUp, filesIn, openLibrary, scratch } from './backup-support.js';

const DAY = 86_400_000;

test('files and points that are dated in the future never cost the newest backup, and daily files stay', async (t) => {
  const [library, target, today] = [await openLibrary(), scratch('backups'), Date.now()];
  const prefix = JSON.parse(readFileSync(library.path('network.json'))).libraryId.slice(0, 16);
  mkdirSync(target);
  for (const year of [2020, 2099])
    for (let day = 1; day <= 8; day++)
      writeFileSync(join(target, `${prefix}-${year}-01-0${day}.backup`), 'daily');
  const [daily, backup] = [filesIn(target), library.backUpTo(target)];

  t.mock.timers.enable({ apis: ['Date'] });
  // More days than are kept, and then the clock is put right.
  for (const day of [...Array.from({ length: 31 }, (_, index) => 3650 + index), 0]) {
    t.mock.timers.setTime(today + day * DAY);
    library.write(`boxes/${'ab'.repeat(32)}/marks`, `written on day ${day}`);
    await catchUp(library, backup);
  }
  await assertRestores(target, library);
  assert.deepEqual(filesIn(target, '*.backup'), daily);
});
