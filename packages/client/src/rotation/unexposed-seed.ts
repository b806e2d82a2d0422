import { hasCode } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import type { Access } from '../books/pass.ts';
import { rotate, type RotateOptions } from './rotate.ts';

/** For a librarian. If someone who was shut out may have the month seed, this first rotates within the month. */
export async function unexposedAccess(
  actor: Actor,
  onProgress?: RotateOptions['onProgress'],
): Promise<Access> {
  const access = await actor.pass.refresh();
  if (access.newest.countsShutOuts && access.newest.shutOuts === 0) return access;
  try {
    await rotate(actor, { sameMonth: true, onProgress });
  } catch (error) {
    // Another librarian's rotation serves as well.
    const isOvertaken =
      hasCode(error, 'CONFLICT') && (await actor.pass.refresh()).newest.generation > access.newest.generation;
    if (!isOvertaken) throw error;
  }
  return unexposedAccess(actor, onProgress);
}
