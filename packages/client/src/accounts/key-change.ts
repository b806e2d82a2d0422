import { ACTION_ID_SIZE, actions, type Enclave } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { type Holder, retireKeys } from './former-keys.ts';
import type { Keys } from './keys.ts';

/** Whether the ledger knows the keys that reach the enclave this way. */
export async function holdsAccount(enclave: Enclave): Promise<boolean> {
  return (await enclave.read(actions.getStatus, {}).catch(ignoring('FORBIDDEN'))) !== undefined;
}

/** Makes `next` the account's only keys, unless they are already. `skipped` are keys between the two that the ledger has forgotten. */
export async function handOverAccount(holder: Holder, next: Keys, skipped: Keys[] = []): Promise<void> {
  const { account, enclave } = holder;
  try {
    const status = await enclave.read(actions.getStatus, {});
    const formerKeys = await retireKeys(holder, status.formerKeys, next, skipped);
    await next.signWith(holder.keys.algorithm);
    const request = { account, encapsulationKey: next.encapsulationKey, formerKeys, locator: next.locator };
    await enclave.write(actions.replaceKeys, request, next.secret('replacing', ACTION_ID_SIZE), next);
  } catch (error) {
    if (!(await holdsAccount(enclave.as(next)))) throw error;
  }
}
