import type { Session } from '@rainforest/client';

/** A group of the keyring's methods, which act for whoever is unlocked. */
export abstract class KeyringPart {
  readonly #unlocked: () => Promise<Session>;

  constructor(unlocked: () => Promise<Session>) {
    this.#unlocked = unlocked;
  }

  /** Fails while the account is locked. */
  protected session(): Promise<Session> {
    return this.#unlocked();
  }
}
