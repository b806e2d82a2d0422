import { fields } from '@rainforest/protocol/bytes';
import { fingerprint } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { base64 } from '@scure/base';
import type { Server } from '../server.ts';
import type { StewardCandidate } from './types.ts';

type PublicKeys = Omit<StewardCandidate, 'fingerprint'>;

export const STEWARD_PATH = '/steward';

export function stewardFingerprint({ publicKey, encapsulationKey }: PublicKeys): string {
  return fingerprint(fields('rainforest-steward-keys-v1', publicKey, encapsulationKey));
}

export function encodeCandidate({ publicKey, encapsulationKey }: PublicKeys): Uint8Array {
  const keys = { publicKey: base64.encode(publicKey), encapsulationKey: base64.encode(encapsulationKey) };
  return new TextEncoder().encode(JSON.stringify(keys));
}

/** Null if the server runs no steward. */
export async function fetchStewardCandidate(server: Server): Promise<StewardCandidate | null> {
  const body = await server.request(STEWARD_PATH, { headers: { accept: 'application/octet-stream' } });
  if (body.length === 0) return null;
  try {
    const given = JSON.parse(new TextDecoder().decode(body)) as Record<keyof PublicKeys, string>;
    const keys = {
      publicKey: base64.decode(given.publicKey),
      encapsulationKey: base64.decode(given.encapsulationKey),
    };
    return { ...keys, fingerprint: stewardFingerprint(keys) };
  } catch (cause) {
    throw new RainforestError('DAMAGED', 'The steward’s public keys arrived damaged.', { cause });
  }
}
