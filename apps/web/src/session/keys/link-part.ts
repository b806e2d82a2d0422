import { claimLink, type DeviceLink, type LinkState } from '@rainforest/client';
import { library } from '../library/library.ts';
import type { Keyring } from './keyring.ts';

/** Both ends of adding a device. */
export class LinkPart {
  readonly #keyring: Pick<Keyring, 'adopt' | 'checkPassphrase'>;
  readonly #create: () => Promise<DeviceLink>;
  #offered: DeviceLink | undefined;
  #claimed: { code: string; phrase: string } | undefined;

  constructor(keyring: Pick<Keyring, 'adopt' | 'checkPassphrase'>, create: () => Promise<DeviceLink>) {
    this.#keyring = keyring;
    this.#create = create;
  }

  /** A link gives her keys away, so a stranger at her unlocked device must not be able to make one. */
  async offer(passphrase: string): Promise<Pick<DeviceLink, 'code' | 'expiresAt'>> {
    await this.#keyring.checkPassphrase(passphrase);
    const { code, expiresAt } = (this.#offered = await this.#create());
    return { code, expiresAt };
  }

  async state(): Promise<LinkState> {
    return (await this.#offered?.state()) ?? 'cancelled';
  }

  async cancel(): Promise<void> {
    await this.#offered?.cancel();
  }

  /** A link works once, so what it gave is kept for another try should the rest fail. */
  async accept(code: string, passphrase: string): Promise<void> {
    if (this.#claimed?.code !== code) this.#claimed = { code, phrase: await claimLink(library(), code) };
    await this.#keyring.adopt({ phrase: this.#claimed.phrase, passphrase });
    this.#claimed = undefined;
  }
}
