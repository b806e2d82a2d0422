import { randomBytes } from '@rainforest/protocol/bytes';
import { ACTION_ID_SIZE, actions, type Enclave, present } from '@rainforest/protocol/channel';
import type { SignatureAlgorithm } from '@rainforest/protocol/enclave-messages';
import type { Actor } from '../actor.ts';
import { ACCOUNT_ALGORITHMS, algorithmNumber } from './algorithms.ts';
import type { Holder } from './former-keys.ts';
import { logAlgorithm } from './key-log.ts';
import { deriveKeys, type Keys } from './keys.ts';

/** Her seed stays, so her phrase and her other devices go on working. */
export async function changeAlgorithm(actor: Actor, name: string): Promise<void> {
  const algorithm = algorithmNumber(name);
  // Her keys learn from this whether another device has moved the account.
  await actor.enclave.read(actions.getStatus, {});
  if (actor.keys.algorithm === algorithm) return;
  const actionId = randomBytes(ACTION_ID_SIZE);
  await moveAccount(actor, algorithm, actionId);
  await logAlgorithm(actor, algorithm, actionId);
}

export async function moveAccount(
  { account, enclave, keys }: Holder,
  algorithm: SignatureAlgorithm,
  actionId?: Uint8Array,
): Promise<void> {
  const next = await deriveKeys(keys.seed);
  try {
    await next.signWith(algorithm);
    await enclave.write(actions.changeAlgorithm, { account, locator: keys.locator }, actionId, next);
    await keys.signWith(algorithm);
  } finally {
    next.wipe();
  }
}

/** For a newcomer to a library that has retired the usual one: the strongest ML-DSA that is left, or a fast SLH-DSA. */
export async function avoidRetired(enclave: Enclave, keys: Keys): Promise<void> {
  const { retired } = await enclave.read(actions.findAlgorithm, { locator: keys.locator });
  const rank = ({ name, family, strength }: (typeof ACCOUNT_ALGORITHMS)[number]): number =>
    family === 'ML-DSA' ? -strength : strength + (name.endsWith('s') ? 10 : 0);
  const allowed = ACCOUNT_ALGORITHMS.filter(({ name }) => !retired.includes(algorithmNumber(name)));
  await keys.signWith(algorithmNumber(present(allowed.sort((a, b) => rank(a) - rank(b))[0]).name));
}
