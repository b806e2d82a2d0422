import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import type { ChannelClient } from '../channel-client.ts';
import { laggards } from '../migration/steps.ts';
import { CommandError } from '../processes.ts';
import type { Application } from './papers.ts';

/** A newcomer's authority must be sound, and hybrid exactly if every member's is. `work` is a scratch folder. */
export async function checkApplicantKeys(
  channel: ChannelClient,
  { organisation: { name }, signingAuthority }: Application,
  work: string,
): Promise<void> {
  const trusts = await channel.trusts();
  if (Object.hasOwn(trusts, name)) return;
  const file = join(work, 'authority.pem');
  await writeFile(file, signingAuthority);
  const kind = await channel.tool.run('check-authority', file).catch((error: unknown) => {
    if (!(error instanceof CommandError)) throw error;
    const reason = error.message.replace(/^check-authority: /, '');
    throw new RainforestError('BAD_INPUT', `The certificate of ${name}’s authority is refused: ${reason}.`);
  });
  const wanted = laggards(trusts).length === 0 ? 'hybrid' : 'classical';
  if (kind === wanted) return;
  throw new RainforestError(
    'CONFLICT',
    `${name} applied with ${kind} keys, and the library needs ${wanted} ones. It must apply again, with a new invitation and folder.`,
  );
}
