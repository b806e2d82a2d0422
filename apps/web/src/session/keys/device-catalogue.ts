// The catalogue that this device keeps. It needs no keys, so it also answers while she is locked.
import type { Library, Profile } from '@rainforest/client';
import { RainforestError } from '@rainforest/protocol/errors';
import { readPresence } from '../device/people.ts';
import { openProfile } from './sessions.ts';

/** What the server and the device can both answer. */
export type Lookups = Pick<Library, 'book' | 'books' | 'booksById' | 'facetValues' | 'lists'>;

async function kept(): Promise<Profile['catalogue']> {
  const { person } = await readPresence();
  if (!person) throw new RainforestError('NOT_FOUND', 'That account has been removed from this device.');
  return openProfile(person.profile).catalogue;
}

const lookups: Lookups = {
  book: async (id) => (await kept()).book(id),
  books: async (query) => (await kept()).books(query),
  booksById: async (ids) => (await kept()).booksById(ids),
  facetValues: async (query) => (await kept()).facetValues(query),
  lists: async () => (await kept()).lists(),
};

export const catalogue = {
  ...lookups,

  /** As a `data:` address, or null if no pack holds it. */
  async thumbnail(coverUrl: string): Promise<string | null> {
    const picture = await (await kept()).thumbnail({ coverUrl });
    return picture && `data:${picture.mediaType};base64,${btoa(String.fromCharCode(...picture.bytes))}`;
  },

  /** Fetches the catalogue and the covers, and keeps them current. */
  async follow({ onChange }: { onChange: () => void }): Promise<{ stop: () => Promise<void> }> {
    const followed = await kept();
    const stopListening = followed.onChange(onChange);
    // A screen that needs the catalogue reports a failure.
    followed.keepThumbnails().catch(() => undefined);
    return {
      async stop() {
        stopListening();
        if (followed !== (await kept().catch(() => undefined))) await followed.close();
      },
    };
  },
};
