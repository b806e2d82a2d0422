import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { administer } from '../consortium/running.ts';
import { lockFolder } from '../data-folder.ts';
import type { Layout, Programs } from '../layout.ts';
import { FOLDER_FORMAT, LAST_STEP, type NetworkFile, updateNetworkFile } from '../network-file.ts';
import { lastServedAt } from '../whereabouts.ts';
import { bring, pidsOf, type Site } from './parts.ts';
import { type MigrationStatus, migrationStatus } from './status.ts';
import { FIRST_SIGNING_STEP, laggards, stateAfter, STEPS } from './steps.ts';

export interface MigrationOptions {
  data: string;
  /** The step to stand after. By default the last, or none for a rollback. */
  to?: number;
  rollBack?: boolean;
  programs: Programs;
  log: (event: string) => void;
}

interface Run extends Site {
  log: MigrationOptions['log'];
}

/** Takes a served organisation through the steps, or back. It stops early where it must wait for other members. */
export async function migrate(options: MigrationOptions): Promise<MigrationStatus> {
  const { data, rollBack = false, to = rollBack ? 0 : LAST_STEP, programs, log } = options;
  const { layout, network, admin } = await administer(resolve(data), programs);
  await requireReady(layout, network);
  const busy = `Another \`network migrate\` is at work on ${layout.root}.`;
  const { release } = await lockFolder(layout.path('channel'), programs.fabric, busy);
  try {
    const run = { layout, channel: admin.channel, log };
    await (rollBack ? retreat : advance)(run, await migrationStatus(data, programs), to);
  } finally {
    await release();
  }
  return migrationStatus(data, programs);
}

async function requireReady(layout: Layout, { format }: NetworkFile): Promise<void> {
  // This build raises the format as it starts, and an older one does not start after that.
  if (format < FOLDER_FORMAT) {
    throw new RainforestError(
      'CONFLICT',
      `An older build serves ${layout.root}. Step 1 is to start \`rainforest serve\` again from this one.`,
    );
  }
  const servedAt = await lastServedAt(layout);
  const served = servedAt && (await realpath(servedAt).catch(() => undefined));
  if (served !== (await realpath(layout.root)))
    throw new RainforestError('CONFLICT', `${layout.root} is a copy of the folder that is being served.`);
  // Until the API starts, a node that stops takes the library with it.
  if (!(await pidsOf(layout)).api)
    throw new RainforestError('UNAVAILABLE', `${layout.root} is still starting. Wait for its ready line.`);
}

async function advance(run: Run, { step: done, unfinished }: MigrationStatus, to: number): Promise<void> {
  if (to < done + Number(unfinished)) {
    const where = unfinished ? `in the middle of step ${done + 1}` : `past step ${done}`;
    throw new RainforestError('BAD_INPUT', `The migration is already ${where}. To go back, add --roll-back.`);
  }
  for (let step = done + 1; step <= to; step++) {
    if (step === FIRST_SIGNING_STEP && laggards(await run.channel.trusts()).length > 0) return;
    await cross(run, step, step);
  }
}

async function retreat(run: Run, { step: done, unfinished }: MigrationStatus, to: number): Promise<void> {
  const reached = done + Number(unfinished);
  if (reached === LAST_STEP) {
    throw new RainforestError(
      'CONFLICT',
      `There is no way back from step ${LAST_STEP}.${unfinished ? ' Finish it with `rainforest network migrate`.' : ''}`,
    );
  }
  if (to > done)
    throw new RainforestError(
      'BAD_INPUT',
      `The migration has not done step ${to}, so it cannot go back to it.`,
    );
  for (let step = reached; step > to; step--) await cross(run, step, step - 1);
}

/** Does a step, or undoes it if it is to end one lower. From the middle of a step it can go either way. */
async function cross(run: Run, step: number, end: number): Promise<void> {
  const record = (done: number, begun: boolean): Promise<unknown> =>
    updateNetworkFile(run.layout.root, (file) => (file.migration = { done, begun }));
  const { title = '', parts = [] } = STEPS[step - 1] ?? {};
  const isUndoing = end < step;
  run.log(`${isUndoing ? 'Undoing step' : 'Step'} ${step} of ${LAST_STEP}: ${title}`);
  await record(step - 1, true);
  for (const part of isUndoing ? parts.toReversed() : parts) {
    run.log(`  ${part}`);
    await bring(run, part, stateAfter(end));
  }
  await record(end, false);
}
