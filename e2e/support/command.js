import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { scratchPath } from './scratch.js';
import { COMMAND } from './server.js';

export function runCommand(args, { env, input = '' } = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, maxBuffer: Infinity };
    const child = execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** The error object that ends standard error. */
export const errorOf = ({ stderr }) => JSON.parse(stderr.trimEnd().split('\n').at(-1)).error;

/** Someone with a profile of her own, who calls the built command. `url()` follows a library that moves. */
export function person(url) {
  const profile = scratchPath('profile');
  const call = (args, { passphrase = 'a quiet canopy', input, env } = {}) =>
    runCommand(args, {
      input,
      env: { RAINFOREST_URL: url(), RAINFOREST_PROFILE: profile, RAINFOREST_PASSPHRASE: passphrase, ...env },
    });
  return {
    profile,
    call,
    /** Expects success, and returns the JSON result. */
    async run(args, options) {
      const result = await call([...args, '--json'], options);
      assert.equal(result.status, 0, result.stderr);
      return JSON.parse(result.stdout);
    },
    /** Expects status 1, the code, and a message that names the cause. */
    async refused(args, code, cause, options) {
      const result = await call([...args, '--json'], options);
      assert.equal(result.status, 1, result.stdout + result.stderr);
      assert.equal(errorOf(result).code, code, result.stderr);
      assert.match(errorOf(result).message, cause);
      return result;
    },
  };
}
