// Her passphrase, her recovery phrase, and new keys after a loss.
import type { RotateOptions } from '@rainforest/client';
import { phraseOf } from '@rainforest/client/vault';
import { hasCode } from '@rainforest/protocol/errors';
import { announcePresence, findPerson, notePerson } from '../device/people.ts';
import { beginSession, current, openProfile } from './sessions.ts';

/** Once she has saved it, showing it again takes her passphrase. */
export async function phrase(passphrase = ''): Promise<string> {
  const { profile, session } = await current();
  const isSaved = (await findPerson(profile))?.hasSavedPhrase;
  const checked = isSaved
    ? await openProfile(profile).unlock(passphrase, { prepareReading: false })
    : undefined;
  const seed = (checked ?? session).exportSecret();
  checked?.lock();
  const words = phraseOf(seed);
  seed.fill(0);
  return words;
}

/** For what a stranger at an unlocked device must not do. */
export async function checkPassphrase(passphrase: string): Promise<void> {
  const { profile } = await current();
  (await openProfile(profile).unlock(passphrase, { prepareReading: false })).lock();
}

export async function changePassphrase(passphrase: string, newPassphrase: string): Promise<void> {
  const { profile } = await current();
  await openProfile(profile).changePassphrase(passphrase, newPassphrase);
}

/** Her record says that this has begun, so that the page can take it up again after an interruption. */
export async function replaceKeys(passphrase: string): Promise<void> {
  const { profile } = await current();
  await checkPassphrase(passphrase);
  await notePerson(profile, { unfinished: 'keys' });
  try {
    await beginSession(profile, (await openProfile(profile).replaceKeys(passphrase)).session);
  } catch (error) {
    // Another device replaced them first.
    if (hasCode(error, 'REVOKED')) await notePerson(profile, { unfinished: undefined });
    throw error;
  } finally {
    announcePresence();
  }
}

/** A librarian's lost device knew the month seed too. */
export async function rotateAfterLoss(options: Pick<RotateOptions, 'onProgress'>): Promise<void> {
  const { profile, session } = await current();
  await session.changeOwedKeys(options);
  await notePerson(profile, { unfinished: 'advice' });
  announcePresence();
}
