import { type Founding, Profile, type Registration, type Session } from '@rainforest/client';
import { memoryStore } from '@rainforest/client/accounts/memory-store';
import { phraseOf } from '@rainforest/client/accounts/phrase';
import { RainforestError } from '@rainforest/client/errors';
import type { Status } from '@rainforest/client/types';
import { proxy } from 'comlink';
import { PROFILE } from '../device/database.ts';
import { announcePresence, notePerson } from '../device/people.ts';
import { profileStore, replaceProfile } from '../device/profile-store.ts';
import { findUnlock, keepUnlock, secretOf } from '../device/unlocks.ts';
import { library } from '../library/library.ts';
import { BooksPart } from './books-part.ts';
import { DeskPart } from './desk-part.ts';
import { ReadingPart } from './reading-part.ts';

/** All that the page may ask of a person's keys. It lives in the worker, and hands out no key. */
export class Keyring {
  readonly books = proxy(new BooksPart(() => this.#unlocked()));
  readonly desk = proxy(new DeskPart(() => this.#unlocked()));
  readonly reading = proxy(new ReadingPart(() => this.#unlocked()));
  readonly #profile = new Profile(library(), profileStore(PROFILE));
  #session: Promise<Session> | undefined;

  found(input: Founding): Promise<void> {
    return this.#begin(async () => (await this.#profile.found(input)).session);
  }

  register(input: Registration): Promise<void> {
    return this.#begin(async () => (await this.#profile.register(input)).session);
  }

  unlock(passphrase: string): Promise<void> {
    return this.#begin(() => this.#profile.unlock(passphrase));
  }

  /** What the device holds is replaced only once the phrase has proved right. */
  recover(input: { phrase: string; passphrase: string }): Promise<void> {
    return this.#begin(async () => {
      const draft = new Map<string, string>();
      const recovered = await new Profile(library(), memoryStore(draft)).recover(input);
      const { account, name } = await recovered.status();
      // Resuming checks the fingerprint that the device pinned, which recovering must not quietly replace.
      if (await this.#profile.owner()) (await this.#resume(recovered.exportSecret())).lock();
      await replaceProfile(PROFILE, draft);
      await notePerson(PROFILE, { account, name, hasSavedPhrase: true });
      const secret = recovered.exportSecret();
      recovered.lock();
      return this.#resume(secret);
    });
  }

  async phrase(): Promise<string> {
    const seed = (await this.#unlocked()).exportSecret();
    const phrase = phraseOf(seed);
    seed.fill(0);
    return phrase;
  }

  async status(): Promise<Status> {
    const status = await (await this.#unlocked()).status();
    await notePerson(PROFILE, { account: status.account, name: status.name, roles: status.roles });
    announcePresence();
    return status;
  }

  async subscribe(months: number): Promise<Status> {
    return (await this.#unlocked()).subscribe({ months });
  }

  /** Even when opening fails halfway, the page learns of an account that now exists. */
  async #begin(open: () => Promise<Session>): Promise<void> {
    try {
      const session = await open();
      const secret = session.exportSecret();
      await keepUnlock(PROFILE, secret).finally(() => secret.fill(0));
      this.#session = Promise.resolve(session);
      await this.status();
    } finally {
      const owner = await this.#profile.owner();
      if (owner) await notePerson(PROFILE, owner);
      announcePresence();
    }
  }

  /** The stored unlock decides, since another tab may have locked or the time run out. */
  async #unlocked(): Promise<Session> {
    const unlock = await findUnlock(PROFILE, { renew: true });
    if (!unlock) {
      announcePresence();
      throw new RainforestError('EXPIRED', 'Your account is locked. Unlock it, then try again.');
    }
    return (this.#session ??= secretOf(unlock)
      .then((secret) => this.#resume(secret))
      .catch((error: unknown) => {
        this.#session = undefined;
        throw error;
      }));
  }

  #resume(secret: Uint8Array): Promise<Session> {
    return this.#profile.resume(secret).finally(() => secret.fill(0));
  }
}
