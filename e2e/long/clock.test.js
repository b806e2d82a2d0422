// The clock that other tests move: it reaches the enclave and the API, and a release knows nothing of it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE, movableClock } from '../support/clock.js';
import { actorOf, found } from '../support/sdk.js';
import { COMMAND, startLibrary } from '../support/server.js';

async function foundedOn(t, clock) {
  const library = await startLibrary(clock.server);
  t.after(() => library.stop());
  const founder = await found(library.url, library.setupCode);
  const enclaveTime = async () => (await actorOf(library.url, founder.phrase)).enclave.now() * 1000;
  return { library, founder, enclaveTime };
}

test('the enclave, the API and its hourly work follow the clock, and the library still commits', async (t) => {
  const clock = await movableClock();
  const { library, founder, enclaveTime } = await foundedOn(t, clock);
  const abandon = async (id) => {
    const part = join(library.data, 'store', 'uploads', id.repeat(32), '0');
    await mkdir(dirname(part), { recursive: true });
    await writeFile(part, 'a part');
    return part;
  };
  const old = await abandon('a');
  await clock.advance(400 * DAY);
  const recent = await abandon('b');
  while (existsSync(old)) await sleep(50, undefined, t);
  await clock.advance(HOUR);

  assert.ok(Math.abs((await enclaveTime()) - clock.now()) < MINUTE);
  assert.equal((await founder.session.rotate({ ifDue: true })).month, 2);
  assert.ok(existsSync(recent), 'a file that is written after a move is dated by the clock');

  await library.stop();
  const again = await startLibrary({ ...clock.server, data: library.data });
  assert.equal(await again.stop(), 0);
});

test('the shipped chaincode ignores the clock, and nothing in dist/ names it', async (t) => {
  const clock = await movableClock({ shipped: true });
  const { enclaveTime } = await foundedOn(t, clock);
  await clock.advance(400 * DAY);
  assert.ok(Math.abs((await enclaveTime()) - Date.now()) < MINUTE);

  for (const entry of await readdir(dirname(COMMAND), { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const bytes = await readFile(join(entry.parentPath, entry.name));
    for (const trace of ['movableclock', 'clock_movable', 'clock-preload', 'moved-time'])
      assert.ok(!bytes.includes(trace), `${entry.name} holds ${trace}`);
  }
});
