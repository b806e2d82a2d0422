// The ways in which an account comes onto this device and is unlocked.
import { type Founding, type NewAccount, Profile, type Registration, type Session } from '@rainforest/client';
import { memoryStore } from '@rainforest/client/keyless';
import { hasCode } from '@rainforest/protocol/errors';
import { foundingProfile } from '../device/founding.ts';
import { addPerson, announcePresence, findPerson, readPeople, vacantProfile } from '../device/people.ts';
import { profileStore } from '../device/profile-store.ts';
import { library } from '../library/library.ts';
import { beginSession, openProfile, reclaimWith } from './sessions.ts';

export async function found(input: Founding): Promise<void> {
  const { name } = await foundingProfile((await library().info()).id);
  return join(name, input.passphrase, (profile) => profile.found(input));
}

/** Keys with which the library turns out not to have been founded are dropped. */
export async function finishFounding(passphrase: string): Promise<void> {
  const { name } = await foundingProfile((await library().info()).id);
  try {
    await join(name, passphrase, (profile) => profile.finishJoining({ passphrase }));
  } catch (error) {
    if (!hasCode(error, 'NOT_FOUND')) throw error;
    if (!(await findPerson(name))) await openProfile(name).forget();
  }
}

export async function register(input: Registration): Promise<void> {
  const name = await vacantProfile(`joined/${input.name.trim()}`);
  return join(name, input.passphrase, (profile) => profile.register(input));
}

export function readInvitation(code: string): ReturnType<Profile['readInvitation']> {
  return new Profile(library(), memoryStore()).readInvitation(code);
}

export async function unlock(profile: string, passphrase: string): Promise<void> {
  await beginSession(profile, await openProfile(profile).unlock(passphrase));
  announcePresence();
}

/**
 * Brings an account onto this device and unlocks it, in place of whoever was unlocked. If the device has it
 * already, only its vault is replaced, and only once the ledger has accepted the keys.
 */
export async function adopt({ phrase, passphrase }: { phrase: string; passphrase: string }): Promise<void> {
  const draft = new Map<string, string>();
  const drafted = new Profile(library(), memoryStore(draft));
  const recovered = await drafted.recover({ phrase, passphrase }).catch(async (error: unknown) => {
    if (!hasCode(error, 'NOT_FOUND')) throw error;
    await reclaimWith(phrase);
    return drafted.recover({ phrase, passphrase });
  });
  const secret = recovered.exportSecret();
  try {
    const { account, name } = await recovered.status();
    const held = (await readPeople()).find((person) => person.account === account);
    const profile = held?.profile ?? (await vacantProfile(`adopted/${account}`));
    // Resuming checks the fingerprint that the device pinned, which must not quietly be replaced.
    if (held) (await openProfile(profile).resume(secret)).lock();
    for (const [key, value] of draft) await profileStore(profile).put(key, value);
    await addPerson(profile, { account, name });
    await beginSession(profile, await openProfile(profile).resume(secret), { knowsPhrase: true });
  } finally {
    secret.fill(0);
    recovered.lock();
    announcePresence();
  }
}

/** Even when joining fails halfway, the page learns of an account that now exists. */
async function join(
  name: string,
  passphrase: string,
  open: (profile: Profile) => Promise<NewAccount>,
): Promise<void> {
  const profile = openProfile(name);
  const enter = async (): Promise<Session> =>
    // The tab was closed after the vault was confirmed, and before her record was written.
    (await profile.owner()) ? profile.unlock(passphrase) : (await open(profile)).session;
  try {
    const session = await enter().finally(async () => {
      const owner = await profile.owner();
      if (owner) await addPerson(name, owner);
    });
    await beginSession(name, session);
  } finally {
    announcePresence();
  }
}
