// A member's boxes, as the API keeps them: opaque, and replaced only by whoever has seen the latest.
import { sha256 } from '@noble/hashes/sha2.js';
import type { Bytes } from '@rainforest/protocol/bytes';
import { actions, type Enclave } from '@rainforest/protocol/channel';
import { hasCode } from '@rainforest/protocol/errors';
import { hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import { renewingGrant } from '../grant.ts';
import type { BoxWrite } from './types.ts';

const grants = new WeakMap<Enclave, () => Promise<string>>();

export function boxGrant({ enclave }: Actor): Promise<string> {
  const grant = grants.get(enclave) ?? renewingGrant(enclave, actions.getBoxGrant);
  grants.set(enclave, grant);
  return grant();
}

export async function withGrant(
  actor: Actor,
  path: string,
  init: { method?: string; headers?: Record<string, string>; body?: Bytes } = {},
): Promise<Bytes> {
  const send = async (): Promise<Bytes> => {
    const headers = { ...init.headers, authorization: await boxGrant(actor) };
    return actor.server.request(path, { ...init, headers, cache: 'no-store' });
  };
  try {
    return await send();
  } catch (error) {
    // The device's clock was set back while it held the grant.
    if (!hasCode(error, 'EXPIRED')) throw error;
    grants.delete(actor.enclave);
    return send();
  }
}

/** Empty until it is first written. */
export function readBox(actor: Actor, name: string): Promise<Bytes> {
  return withGrant(actor, `/boxes/${name}`);
}

/** The request that replaces a box, but for its grant. It fails with `CONFLICT` unless the box still holds `before`. */
export function swapOf(name: string, before: Bytes, body: Bytes): BoxWrite {
  const headers = { 'if-match': `"${hex.encode(sha256(before))}"` };
  return { path: `/boxes/${name}`, method: 'PUT', headers, body };
}
