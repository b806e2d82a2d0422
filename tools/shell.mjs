// Runs programs for the launcher, in an environment that the toolchain adds to.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { delimiter } from 'node:path';

export const env = {
  ...process.env,
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
};
// An outer `npm install -g` or `npm pack --dry-run` must not steer the inner installs.
for (const key of ['global', 'prefix', 'location', 'dry_run']) delete env[`npm_config_${key}`];

export class CommandFailure extends Error {
  constructor(command, status) {
    super(`${command} failed with status ${status}.`);
    this.status = status;
  }
}

export function addToPath(...folders) {
  env.PATH = [...folders, env.PATH].join(delimiter);
}

/** Runs a step of the set-up. Its output goes to standard error, which leaves standard output to the task. */
export function run(command, args, options) {
  return runInForeground(command, args, { stdio: ['ignore', 2, 2], ...options });
}

/** Runs a program on the launcher's own input and output. A signal is passed on, and then ends the launcher too. */
export async function runInForeground(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options, env: { ...env, ...options?.env } });
  let interrupted = false;
  const forward = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const signal of signals) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'exit');
    const status = code ?? 128 + constants.signals[signal];
    if (interrupted) process.exit(status);
    if (status !== 0) throw new CommandFailure(command, status);
  } finally {
    for (const signal of signals) process.off(signal, forward);
  }
}

/** What a program prints, or nothing if it is missing or fails. */
export function output(command, ...args) {
  const result = spawnSync(command, args, { env, encoding: 'utf8' });
  return result.status === 0 ? result.stdout : '';
}
