import { sha256 } from '@noble/hashes/sha2.js';
import { actions } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { randomBytes } from '../bytes.ts';
import { isoTime } from '../iso-time.ts';
import { CODE_SECRET_SIZE, formatCode, parseCode } from '../typed-code.ts';
import type { Invitation } from '../types.ts';

export async function invite({ enclave }: Actor): Promise<Invitation> {
  const secret = randomBytes(CODE_SECRET_SIZE);
  const { expiresAt } = await enclave.write(actions.invite, { hash: sha256(secret) });
  return { code: formatCode('invitation', secret), expiresAt: isoTime(expiresAt) };
}

export function parseInvitation(typed: string): Uint8Array {
  return parseCode('invitation', typed);
}
