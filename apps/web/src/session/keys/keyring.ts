import { loadShelfOpener, type OpenOptions, type Status } from '@rainforest/client';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { announcePresence, notePerson } from '../device/people.ts';
import { allowedMethods } from './allowed.ts';
import { catalogue } from './device-catalogue.ts';
import { adopt, finishFounding, found, readInvitation, register, unlock } from './entering.ts';
import { link } from './link.ts';
import { changePassphrase, checkPassphrase, phrase, replaceKeys, rotateAfterLoss } from './safeguards.ts';
import { secrets } from './secrets.ts';
import { current, unlocked } from './sessions.ts';

/** What any screen may ask of a person's keys: the allowed methods of her `Session`, and what involves this device too. */
export const keyringActions = {
  ...allowedMethods(unlocked),
  found,
  finishFounding,
  readInvitation,
  register,
  unlock,
  adopt,
  phrase,
  checkPassphrase,
  changePassphrase,
  replaceKeys,
  rotateAfterLoss,
  link,
  secrets,
  catalogue,
  loadShelfOpener,

  async status(): Promise<Status> {
    const { profile, session } = await current();
    const status = await session.status();
    await notePerson(profile, { name: status.name, roles: status.roles });
    announcePresence();
    return status;
  },

  /** Each read counts as use of her keys, and fails once she is locked. */
  async openBook(id: string, options?: OpenOptions): Promise<ByteSource & { contentId: string }> {
    const book = await (await unlocked()).openBook(id, options);
    return {
      size: book.size,
      contentId: book.contentId,
      async read(offset, length) {
        await unlocked();
        return book.read(offset, length);
      },
    };
  },
};

export type Keyring = typeof keyringActions;
