import { database } from './database.ts';
import { profileStore } from './profile-store.ts';

const PREFIX = 'founder/';

export const isFoundingProfile = (profile: string): boolean => profile.startsWith(PREFIX);

/**
 * The profile in which this device founds a library, and whether an attempt has left keys in it. Keys for a library
 * that was at this address before are passed over.
 */
export async function foundingProfile(libraryId: string): Promise<{ name: string; hasKeys: boolean }> {
  const owned = await (await database()).getAllKeys('people');
  for (let number = 1; ; number++) {
    const name = `${PREFIX}${number}`;
    if (owned.includes(name)) continue;
    // The SDK's reader of vaults would bring cryptography to every screen.
    const vault = await profileStore(name).get('vault');
    if (!vault || (JSON.parse(vault) as { library: { id: string } }).library.id === libraryId)
      return { name, hasKeys: Boolean(vault) };
  }
}
