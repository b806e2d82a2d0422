// Root may run any verb on another user's library. What it leaves there must be that user's, even after a crash.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, type Stats, statSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Command } from 'commander';
import { STOP_SIGNALS } from './serve/stopping.ts';

/** They only read the folder, and what `export` writes is not for the server's user to see. */
const READING_VERBS = ['audit', 'export'];
/** Root's rights to every file and to low ports, so that a backup, a key or port 443 can still be root's alone. */
const RIGHTS = '+dac_override,+net_bind_service';
/** Of a folder for everyone, such as /tmp, whose owner says nothing. */
const STICKY = 0o1000;

interface Places {
  data?: string;
  store?: string;
  demo?: boolean;
}

/** If root has called a verb on another user's library, runs the whole call again as that user, and exits with it. */
export async function runAsOwner(verb: Command): Promise<void> {
  const owner =
    process.geteuid?.() === 0 && !READING_VERBS.includes(verb.name()) && ownerOf(verb.opts<Places>());
  if (!owner) return;
  const user = [`--reuid=${owner.uid}`, `--regid=${owner.gid}`, '--clear-groups'];
  const rights = [`--inh-caps=${RIGHTS}`, `--ambient-caps=${RIGHTS}`, '--securebits=+no_setuid_fixup'];
  const call = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const child = spawn('setpriv', [...user, ...rights, '--pdeathsig=KILL', '--', ...call], {
    stdio: 'inherit',
  });
  for (const signal of STOP_SIGNALS) process.on(signal, () => child.kill(signal));
  const [status, signal] = (await once(child, 'exit').catch((cause: unknown) => {
    throw new RainforestError(
      'FORBIDDEN',
      `This library belongs to user ${owner.uid}, and root can act for that user only through util-linux’s setpriv. Run the command with: sudo -u '#${owner.uid}'`,
      { cause },
    );
  })) as [number | null, NodeJS.Signals];
  process.exit(status ?? 128 + constants.signals[signal]);
}

/**
 * Undefined if it is root. A library belongs to whoever made its own files, whoever made the folder around them. One
 * that is yet to be made belongs to whoever owns the place for it, or for its store.
 */
export function ownerOf({ data, store, demo }: Places): Stats | undefined {
  if (demo) return undefined;
  const isMade = data !== undefined && existsSync(join(data, 'network.json'));
  // No verb makes `channel` again, while an earlier release that root ran may have rewritten network.json.
  const places = isMade
    ? [join(data, existsSync(join(data, 'channel')) ? 'channel' : 'network.json')]
    : [data, store?.includes('://') ? undefined : store];
  return places
    .flatMap((path) => (path === undefined ? [] : statSync(nearestTo(resolve(path)))))
    .find(({ uid, mode }) => uid !== 0 && !(mode & STICKY));
}

const nearestTo = (path: string): string => (existsSync(path) ? path : nearestTo(dirname(path)));
