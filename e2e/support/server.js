import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { reservePorts } from './ports.js';
import { scratchPath } from './scratch.js';

export const COMMAND = fileURLToPath(new URL('../../dist/rainforest.mjs', import.meta.url));

/**
 * Runs the built `rainforest serve`, on a new folder unless given one, until it is ready. It has a steward only if
 * asked, since one would turn the months of a test that moves the clock.
 */
export async function startLibrary({
  data = scratchPath('data'),
  args = /** @type {string[]} */ ([]),
  command = COMMAND,
  env = {},
  steward = false,
} = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await launchLibrary({ data, port: await reservePorts(), args, command, env, steward }).ready;
    } catch (error) {
      if (attempt >= 5 || !/port \d+ .*in use/i.test(error.message)) throw error;
    }
  }
}

/** As `startLibrary`, on a given port and without waiting. */
export function launchLibrary({
  data,
  port,
  args = /** @type {string[]} */ ([]),
  command = COMMAND,
  env = {},
  steward = false,
}) {
  const variables = steward ? env : { RAINFOREST_NO_STEWARD: '1', ...env };
  const server = launch([command, 'serve', '--data', data, '--port', port, ...args], variables);
  const codeFile = join(data, 'setup-code');
  const ready = server.ready.then((url) => ({
    ...server,
    url,
    port,
    data,
    setupCode: existsSync(codeFile) ? readFileSync(codeFile, 'utf8').trim() : undefined,
    metrics: async () => (await fetch(`http://127.0.0.1:${port + 9}/metrics`)).text(),
    webhook: `http://127.0.0.1:${port + 10}/stripe`,
    pids: () => JSON.parse(readFileSync(join(data, 'pids.json'), 'utf8')),
  }));
  return { ...server, ready };
}

/** Runs a verb that serves until it is stopped. `ready` resolves with its address. */
export function launch(args, env) {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
  const closed = once(child, 'close');
  const terminate = () => child.kill();
  process.on('exit', terminate);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  /** Resolves with the match, once the output has one. */
  const said = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(output) && resolve(pattern.exec(output));
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      look();
      closed.then(() => reject(new Error(`${args[1]} ended before it said ${pattern}:\n${output}`)));
    });
  return {
    pid: Number(child.pid),
    said,
    ready: said(/^Rainforest is ready at (\S+)\n/m).then(([, url]) => url),
    output: () => output,
    /** Resolves with the exit status. */
    async stop(/** @type {NodeJS.Signals} */ signal = 'SIGTERM') {
      process.off('exit', terminate);
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
