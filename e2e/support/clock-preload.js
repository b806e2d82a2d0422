// Puts a Node process on the clock whose file the query names. See clock.js.
import { readFileSync } from 'node:fs';
import { moveDate, moveFileTimes, moveTimers, POLL_MS } from './moved-time.js';

const file = String(new URL(import.meta.url).searchParams.get('file'));
let [offset, readAt] = [0, -Infinity];

moveDate(() => {
  if (performance.now() - readAt >= POLL_MS)
    [readAt, offset] = [performance.now(), Number(readFileSync(file, 'utf8'))];
  return offset;
});
moveTimers();
moveFileTimes((realTime) => {
  const moves = readFileSync(`${file}.history`, 'utf8').trim().split('\n');
  return Number(moves.findLast((move) => parseInt(move) <= realTime)?.split(' ')[1] ?? 0);
});
