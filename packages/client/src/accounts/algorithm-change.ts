import { actions, type Enclave, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { ACCOUNT_ALGORITHMS, algorithmNumber } from './algorithms.ts';
import { deriveKeys, type Keys } from './keys.ts';

/** Her seed stays, so her phrase and her other devices go on working. */
export async function changeAlgorithm({ account, enclave, keys }: Actor, name: string): Promise<void> {
  const algorithm = algorithmNumber(name);
  // Her keys learn from this whether another device has moved the account.
  await enclave.read(actions.getStatus, {});
  if (keys.algorithm === algorithm) return;
  const next = await deriveKeys(keys.seed);
  try {
    await next.signWith(algorithm);
    await enclave.write(actions.changeAlgorithm, { account, locator: keys.locator }, undefined, next);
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
