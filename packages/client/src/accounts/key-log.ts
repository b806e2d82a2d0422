// What this device has done to her keys, so that it can do it again if a restored ledger has forgotten.
// It is under her present seed, and so is of use only to someone who has the account already.
import { fields, utf8 } from '@rainforest/protocol/bytes';
import type { SignatureAlgorithm } from '@rainforest/protocol/enclave-messages';
import { ignoring } from '@rainforest/protocol/errors';
import { derive, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { base64, hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import type { ProfileStore } from '../profile-store.ts';

const PREFIX = 'key-log-';
const CONTEXT = fields('rainforest-key-log-v1');

export interface KeyLog {
  /** Newest first, in base64. */
  earlierSeeds: string[];
  algorithm: SignatureAlgorithm;
  /** The action that chose the algorithm, in base64, if this device sent it with her present seed. */
  actionId?: string;
}

type Keeper = Pick<Actor, 'store' | 'keys'>;

/** Each seed has an entry of its own, since the vault and the log cannot be written in one step. */
const nameOf = ({ keys }: Keeper): string =>
  PREFIX + hex.encode(derive(keys.secret('key-log'), fields('rainforest-key-log-name-v1'), 8));

/** One that is damaged counts as none, since the account works without it. */
export async function readKeyLog(keeper: Keeper): Promise<KeyLog | undefined> {
  const stored = await keeper.store.get(nameOf(keeper));
  const sealed = stored && bytesIn(stored);
  const json =
    sealed &&
    (await unwrap(keeper.keys.secret('key-log'), CONTEXT, sealed, 'The log').catch(ignoring('DAMAGED')));
  return json ? (JSON.parse(new TextDecoder().decode(json)) as KeyLog) : undefined;
}

function bytesIn(text: string): Uint8Array | undefined {
  try {
    return base64.decode(text);
  } catch {
    return undefined;
  }
}

export async function writeKeyLog(keeper: Keeper, log: KeyLog): Promise<void> {
  const sealed = await wrap(keeper.keys.secret('key-log'), CONTEXT, utf8(JSON.stringify(log)));
  await keeper.store.put(nameOf(keeper), base64.encode(sealed));
}

export async function logReplacement(keeper: Keeper, next: Keeper['keys']): Promise<void> {
  const { store, keys } = keeper;
  const earlierSeeds = [base64.encode(keys.seed), ...((await readKeyLog(keeper))?.earlierSeeds ?? [])];
  await writeKeyLog({ store, keys: next }, { earlierSeeds, algorithm: next.algorithm });
}

export async function logAlgorithm(
  keeper: Keeper,
  algorithm: SignatureAlgorithm,
  actionId: Uint8Array,
): Promise<void> {
  const earlierSeeds = (await readKeyLog(keeper))?.earlierSeeds ?? [];
  await writeKeyLog(keeper, { earlierSeeds, algorithm, actionId: base64.encode(actionId) });
}

/** Deletes every log but that of the keys given. */
export async function dropKeyLogs(store: ProfileStore, kept?: Keeper['keys']): Promise<void> {
  for (const name of await store.keys(PREFIX)) {
    if (!kept || name !== nameOf({ store, keys: kept })) await store.delete(name);
  }
}
