// Both ends of adding a device.
import { claimLink, type DeviceLink, type LinkState } from '@rainforest/client';
import { library } from '../library/library.ts';
import { adopt } from './entering.ts';
import { checkPassphrase } from './safeguards.ts';
import { unlocked } from './sessions.ts';

let offered: DeviceLink | undefined;
let claimed: { code: string; phrase: string } | undefined;

export const link = {
  /** A link gives her keys away, so a stranger at her unlocked device must not be able to make one. */
  async offer(passphrase: string): Promise<Pick<DeviceLink, 'code' | 'expiresAt'>> {
    await checkPassphrase(passphrase);
    const { code, expiresAt } = (offered = await (await unlocked()).linkDevice());
    return { code, expiresAt };
  },

  async state(): Promise<LinkState> {
    return (await offered?.state()) ?? 'cancelled';
  },

  async cancel(): Promise<void> {
    await offered?.cancel();
  },

  /** A link works once, so what it gave is kept for another try should the rest fail. */
  async accept(code: string, passphrase: string): Promise<void> {
    if (claimed?.code !== code) claimed = { code, phrase: await claimLink(library(), code) };
    await adopt({ phrase: claimed.phrase, passphrase });
    claimed = undefined;
  },
};
