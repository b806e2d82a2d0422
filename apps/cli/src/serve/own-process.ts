import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Network } from '@rainforest/infra';
import { reportedIn } from '../output.ts';
import { ownCommand } from './shipped.ts';
import { type Cleanup, stopped } from './stopping.ts';

export interface Serving {
  network: Network;
  signal: AbortSignal;
  cleanups: Cleanup[];
}

/** Runs a verb in a process of its own, which is started again like the nodes. Resolves with what it says once it is ready. */
export async function startVerb(
  { network: { folder, supervisor }, signal, cleanups }: Serving,
  verb: string,
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<unknown> {
  const service = await supervisor.start(verb, { ...ownCommand(verb, ...args), env, speaks: true });
  cleanups.push(() => service.stop());
  const [line] = (await Promise.race([
    once(createInterface(service.child.stdout as Readable), 'line'),
    service.failed.then(async (reason) => {
      throw reportedIn(await readFile(folder.log(verb), 'utf8')) ?? reason;
    }),
    stopped(signal),
  ])) as [string];
  service.keepAlive();
  return JSON.parse(line);
}
