import { fields, utf8 } from '@rainforest/protocol/bytes';
import { ignoring } from '@rainforest/protocol/errors';
import { derive, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { profileStore } from '../device/profile-store.ts';
import { current } from './sessions.ts';

const PREFIX = 'secret-on-screen-';

let turn: Promise<unknown> = Promise.resolve();

/** Keeps a secret that is on her screen and perhaps nowhere else, under her keys, until she is done with it. */
export const secrets = {
  /** Null if there is none, or if it is under keys that she has replaced. */
  read(name: string): Promise<unknown> {
    return inTurn(async (profile, key) => {
      const stored = await profileStore(profile).get(PREFIX + name);
      if (!stored) return null;
      const wrapped = Uint8Array.from(atob(stored), (sign) => sign.charCodeAt(0));
      const opened = await unwrap(key, contextOf(name), wrapped, 'The secret').catch(ignoring('DAMAGED'));
      return opened ? (JSON.parse(new TextDecoder().decode(opened)) as unknown) : null;
    });
  },

  /** Null forgets it. */
  keep(name: string, secret: unknown): Promise<void> {
    return inTurn(async (profile, key) => {
      if (secret === null) return profileStore(profile).delete(PREFIX + name);
      const wrapped = await wrap(key, contextOf(name), utf8(JSON.stringify(secret)));
      await profileStore(profile).put(PREFIX + name, btoa(String.fromCharCode(...wrapped)));
    });
  },
};

/** In order, so that what she typed last is what stays. */
function inTurn<Result>(task: (profile: string, key: Uint8Array) => Promise<Result>): Promise<Result> {
  const result = turn.then(async () => {
    const { profile, session } = await current();
    const seed = session.exportSecret();
    const key = derive(seed, fields('rainforest-secret-on-screen-key-v1'));
    seed.fill(0);
    return task(profile, key).finally(() => key.fill(0));
  });
  turn = result.catch(() => undefined);
  return result;
}

const contextOf = (name: string): Uint8Array<ArrayBuffer> => fields('rainforest-secret-on-screen-v1', name);
