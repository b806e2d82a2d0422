import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// All lie below the ports that the system gives out.
const FIRST = 22_000;
const BLOCKS = 100;
const BLOCK_SIZE = 100;

/**
 * Returns the first of 99 ports that no other test is given while this process lives, so a library can stop and
 * come back on them. The reservation is a listener on the port after them.
 */
export async function reservePorts() {
  const start = randomInt(BLOCKS);
  for (let tried = 0; tried < BLOCKS; tried++) {
    const first = FIRST + BLOCK_SIZE * ((start + tried) % BLOCKS);
    const reservation = createServer().unref();
    try {
      await once(reservation.listen(first + BLOCK_SIZE - 1, '127.0.0.1'), 'listening');
      return first;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Error(`Every block of ports from ${FIRST} on is reserved.`);
}
