import { loadVault } from '@rainforest/client/vault';
import { readPeople } from '../session/device/people.ts';
import { profileStore } from '../session/device/profile-store.ts';
import { removeFromDevice } from '../session/presence.ts';

/** Goes by the library that each vault has pinned, so the accounts of a real library at this address stay. */
export async function removePeopleOf(libraryId: string): Promise<void> {
  for (const person of await readPeople()) {
    const vault = await loadVault(profileStore(person.profile));
    if (vault?.library.id === libraryId) await removeFromDevice(person);
  }
}
