import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchPath } from './scratch.js';

export const COMMAND = fileURLToPath(new URL('../../dist/rainforest.mjs', import.meta.url));

/** Below the range from which the system gives out ports. */
export const randomPort = () => 26_000 + 50 * randomInt(130);

/** Runs the built `rainforest serve`, on a new folder unless given one, until it is ready. */
export async function startLibrary({
  data = scratchPath('data'),
  args = [],
  avoidPort,
  command = COMMAND,
} = {}) {
  for (let attempt = 1; ; attempt++) {
    const port = randomPort();
    if (port === avoidPort) continue;
    try {
      return await serve(command, data, port, args);
    } catch (error) {
      if (attempt >= 5 || !/port \d+ .*in use/i.test(error.message)) throw error;
    }
  }
}

async function serve(command, data, port, args) {
  const child = spawn(process.execPath, [command, 'serve', '--data', data, '--port', port, ...args]);
  const closed = once(child, 'close');
  const terminate = () => child.kill();
  process.on('exit', terminate);
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const ready = /^Rainforest is ready at (\S+)\n/m.exec(output);
        if (ready) resolve(ready[1]);
      });
    }
    closed.then(() => reject(new Error(`serve ended before it was ready:\n${output}`)));
  });
  const codeFile = join(data, 'setup-code');
  return {
    url,
    port,
    data,
    setupCode: existsSync(codeFile) ? readFileSync(codeFile, 'utf8').trim() : undefined,
    output: () => output,
    /** Resolves with the exit status. */
    async stop() {
      process.off('exit', terminate);
      terminate();
      return (await closed)[0];
    },
  };
}
