// A ledger that is restored from an older backup has forgotten her changes of keys. The device makes them again.
import type { Enclave } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { base64 } from '@scure/base';
import type { Actor } from '../actor.ts';
import { moveAccount } from './algorithm-change.ts';
import { handOverAccount, holdsAccount } from './key-change.ts';
import { type KeyLog, readKeyLog, writeKeyLog } from './key-log.ts';
import { deriveKeys, type Keys } from './keys.ts';

type Owner = Pick<Actor, 'account' | 'enclave' | 'keys' | 'store'>;

/** Has the enclave repeat what the ledger has forgotten, whenever her keys are refused. */
export async function reclaimWhenRefused(owner: Owner): Promise<void> {
  const { enclave, keys } = owner;
  const log = await readKeyLog(owner);
  // A ledger that has forgotten her algorithm then refuses the first request, and so gives itself away.
  if (log) await keys.signWith(log.algorithm);
  let underWay: Promise<boolean> | undefined;
  enclave.reclaim = () => (underWay ??= reclaim(owner).finally(() => (underWay = undefined)));
}

/** True if the account is hers by now, so that what was refused is worth sending again. */
async function reclaim(owner: Owner): Promise<boolean> {
  const log = await readKeyLog(owner);
  if (!log) return false;
  // Copies, since other requests go on signing with her keys meanwhile.
  const present = await deriveKeys(owner.keys.seed);
  const forgotten: Keys[] = [];
  const holderOf = (keys: Keys): Owner => ({ ...owner, keys, enclave: owner.enclave.as(keys) });
  try {
    if (await holdsAccount(holderOf(present).enclave)) {
      await repeatAlgorithm(holderOf(present), log);
      return true;
    }
    for (const seed of log.earlierSeeds) {
      const holder = holderOf(await deriveKeys(base64.decode(seed)));
      forgotten.push(holder.keys);
      if (!(await holdsAccount(holder.enclave))) continue;
      await moveIfAllowed(holder, log);
      // In one step, so that none of the keys in between works again for a moment.
      await handOverAccount(holder, present, forgotten.slice(0, -1));
      return true;
    }
    return false;
  } finally {
    for (const keys of [present, ...forgotten]) keys.wipe();
  }
}

async function repeatAlgorithm(holder: Owner, log: KeyLog): Promise<void> {
  const { algorithm } = holder.keys;
  if (algorithm === log.algorithm) return;
  if (await isForgotten(holder.enclave, log)) await moveIfAllowed(holder, log);
  // Another of her devices has chosen since.
  else await writeKeyLog(holder, { ...log, algorithm });
}

async function isForgotten(enclave: Enclave, { actionId }: KeyLog): Promise<boolean> {
  return actionId !== undefined && !(await enclave.committedAs(base64.decode(actionId)));
}

/** An algorithm that the library will not take now must not keep her out. */
async function moveIfAllowed(holder: Owner, { algorithm, actionId }: KeyLog): Promise<void> {
  if (holder.keys.algorithm === algorithm) return;
  await moveAccount(holder, algorithm, actionId ? base64.decode(actionId) : undefined).catch(
    ignoring('RETIRED', 'RATE_LIMITED'),
  );
}
