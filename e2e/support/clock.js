// A clock that a test can move, for the enclave, the API and the command. The product has no switch for it: a copy of
// dist/ gets a chaincode that is built for the purpose, and Node gets a preload.
import { execFile } from 'node:child_process';
import { appendFile, copyFile, cp, mkdir, readdir, rename, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { moveDate, POLL_MS, realNow } from './moved-time.js';
import { scratchPath } from './scratch.js';
import { COMMAND } from './server.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const DIST = dirname(COMMAND);
const CHAINCODE = 'bin/rainforest-chaincode';
const ANSWERER = 'bin/rainforest-answerer';
const FABRIC = 'bin/rainforest-fabric';

/** Fabric keeps the real time, so it must accept requests that are dated far from it. */
const LENIENT_FABRIC = `#!/bin/sh
export CORE_PEER_AUTHENTICATION_TIMEWINDOW=999999h ORDERER_GENERAL_AUTHENTICATION_TIMEWINDOW=999999h
exec '${join(DIST, FABRIC)}' "$@"
`;

/**
 * Starts at the real time and runs at the real pace, between moves.
 *
 *     const clock = await movableClock();
 *     const library = await startLibrary(clock.server);
 *     await clock.advance(31 * DAY);
 *
 * With `shipped`, the copy keeps the chaincode of dist/.
 */
export async function movableClock({ shipped = false } = {}) {
  const copy = scratchPath('dist');
  await copyDist(copy);
  const chaincode = join(copy, CHAINCODE);
  await (shipped ? copyFile(join(DIST, CHAINCODE), chaincode) : buildMovableChaincode(chaincode));
  const file = `${chaincode}.clock`;
  const preload = new URL(`clock-preload.js?${new URLSearchParams({ file })}`, import.meta.url);
  const env = { NODE_OPTIONS: `--import=${preload}` };
  let offset = 0;

  async function advance(milliseconds) {
    offset += Math.round(milliseconds);
    await appendFile(`${file}.history`, `${realNow()} ${offset}\n`);
    await writeFile(`${file}.draft`, String(offset));
    await rename(`${file}.draft`, file);
    await sleep(2 * POLL_MS);
  }
  await advance(0);

  const now = () => realNow() + offset;
  return {
    /** Options for `startLibrary` and `launchLibrary`. */
    server: { command: join(copy, 'rainforest.mjs'), env },
    /** Puts a command on this clock. */
    env,
    /** In milliseconds since 1970. */
    now,
    /** A negative time sets it back. Timers of a minute or more that it passes fire once, soon after. */
    advance,
    /** Takes a Date, milliseconds or ISO text. */
    moveTo: (time) => advance(new Date(time).getTime() - now()),
    /** Puts this process's `Date` on the clock, and so the SDK's. Returns a function that undoes it. */
    adopt: () => moveDate(() => offset),
  };
}

async function buildMovableChaincode(target) {
  const args = ['build', '-trimpath', '-ldflags=-s -w', '-tags=movableclock', '-o', target];
  const cwd = new URL('../../chaincode', import.meta.url);
  await promisify(execFile)('go', [...args, './cmd/rainforest-chaincode'], { cwd });
}

/** The command finds its programs from its own real path, so its code is copied. The rest is linked. */
async function copyDist(copy) {
  await mkdir(join(copy, 'bin'), { recursive: true });
  for (const name of await readdir(DIST)) {
    const [source, target] = [join(DIST, name), join(copy, name)];
    if (name === 'lib' || name === 'rainforest.mjs') await cp(source, target, { recursive: true });
    else if (name !== 'bin') await symlink(source, target);
  }
  await symlink(join(DIST, ANSWERER), join(copy, ANSWERER));
  await writeFile(join(copy, FABRIC), LENIENT_FABRIC, { mode: 0o755 });
}
