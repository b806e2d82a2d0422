// Her seed crosses to a new device through the API, encrypted under a secret that only the link's code holds.
import { concatBytes } from '@noble/hashes/utils.js';
import { fields, randomBytes, type Bytes } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { derive, KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { base64urlnopad, hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import { fetchIdentity } from '../catalogue.ts';
import type { Library } from '../library.ts';
import { withGrant } from '../reading/boxes.ts';
import { phraseOf } from './phrase.ts';

const VERSION = 1;
/** A bucket tells the time of a write only to the second, and by a clock of its own. */
const CLOCK_SLACK_MS = 5000;
const CODE = /^A[Q-Za-f][\w-]{42}$/;

/** `replaced` means that she made a newer link, on any device, before this one was used. */
export type LinkState = 'waiting' | 'used' | 'replaced' | 'cancelled' | 'expired';

export interface DeviceLink {
  /** As good as her recovery phrase until it is used, cancelled or expired. It belongs in a URL's fragment only. */
  code: string;
  /** By this device's clock. */
  expiresAt: string;
  state(): Promise<LinkState>;
  /** False once it is used or expired, or a newer link has taken its place. */
  isWaiting(): Promise<boolean>;
  cancel(): Promise<void>;
}

const pathOf = (secret: Uint8Array): string =>
  `/links/${hex.encode(derive(secret, fields('rainforest-link-id-v1'), 16))}`;
const keyOf = (secret: Uint8Array): Bytes => derive(secret, fields('rainforest-link-key-v1'));
const contextOf = (libraryId: string): Bytes => fields('rainforest-link-v1', libraryId);

export async function createLink(actor: Actor): Promise<DeviceLink> {
  const secret = randomBytes(KEY_SIZE);
  const path = pathOf(secret);
  const body = await wrap(keyOf(secret), contextOf(actor.enclave.libraryId), actor.keys.seed);
  const expiresAt = new Date(Date.now() + Max.LINK_MINUTES * 60_000).toISOString();
  await withGrant(actor, path, { method: 'PUT', body });
  let isCancelled = false;
  async function state(): Promise<LinkState> {
    const answer = new TextDecoder().decode(await withGrant(actor, path));
    const { waiting, used } = JSON.parse(answer) as { waiting: boolean; used: boolean };
    if (used) return 'used';
    if (waiting) return 'waiting';
    if (isCancelled) return 'cancelled';
    return Date.now() >= Date.parse(expiresAt) - CLOCK_SLACK_MS ? 'expired' : 'replaced';
  }
  return {
    code: base64urlnopad.encode(concatBytes(Uint8Array.of(VERSION), secret)),
    expiresAt,
    state,
    isWaiting: async () => (await state()) === 'waiting',
    async cancel() {
      await withGrant(actor, path, { method: 'DELETE' });
      isCancelled = true;
    },
  };
}

/** Uses up a link, and returns the phrase for `Profile.recover`. */
export async function claimLink(library: Library, code: string): Promise<string> {
  if (!CODE.test(code.trim())) {
    throw new RainforestError(
      'BAD_INPUT',
      'This link is incomplete. Copy all of it, or scan its code again.',
    );
  }
  const secret = base64urlnopad.decode(code.trim()).subarray(1);
  const { server } = library;
  const { id } = await fetchIdentity(server);
  const sealed = await server.request(`${pathOf(secret)}/claim`, { method: 'POST' });
  const seed = await unwrap(keyOf(secret), contextOf(id), sealed, 'This link');
  const phrase = phraseOf(seed);
  seed.fill(0);
  return phrase;
}
