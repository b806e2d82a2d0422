import { equals } from '@bufbuild/protobuf';
import { actions, present } from '@rainforest/protocol/channel';
import { hasCode, ignoring } from '@rainforest/protocol/errors';
import { type Allowance, AllowanceSchema, type Parcel } from '@rainforest/protocol/messages';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { tagEarlierReferences } from './reference-tags.ts';
import { readTreasuryKeys, sealTreasuryKeys, shareTreasuryKeys } from './treasury-key.ts';
import type { TreasuryKey } from './treasury-record.ts';

/** The newest key, which nobody who was shut out has. */
export interface TreasuryState extends TreasuryKey {
  /** That one and the earlier ones, newest first. */
  keys: TreasuryKey[];
  /** Absent while nothing caps her. */
  allowance: Allowance | undefined;
}

/** First does whatever the ledger says is owed, so any treasurer takes up what another has left. */
export async function openTreasury(actor: Actor): Promise<TreasuryState> {
  for (;;) {
    const treasury = await retryConflicts(async () => {
      const held = await readTreasuryKeys(actor);
      if ((await shareTreasuryKeys(actor, held)) || (await tagEarlierReferences(actor, held)))
        return undefined;
      return { ...present(held.keys[0]), keys: held.keys, allowance: held.ledger.allowance };
    });
    if (treasury) return treasury;
  }
}

/** Runs the attempt again if a change of key, or of her allowance, overtakes it. */
export async function withNewestTreasury<Result>(
  actor: Actor,
  treasury: TreasuryState,
  attempt: (treasury: TreasuryState) => Promise<Result>,
): Promise<Result> {
  try {
    return await attempt(treasury);
  } catch (error) {
    if (!hasCode(error, 'CONFLICT')) throw error;
    const next = await openTreasury(actor);
    if (next.epoch === treasury.epoch && isSame(next.allowance, treasury.allowance)) throw error;
    return withNewestTreasury(actor, next, attempt);
  }
}

const isSame = (a?: Allowance, b?: Allowance): boolean => (a && b ? equals(AllowanceSchema, a, b) : a === b);

/** For a new treasurer. Undefined if the actor is none herself; the enclave then says whether it was needed. */
export async function treasuryKeyFor(actor: Actor, account: string): Promise<Parcel | undefined> {
  const { member } = await actor.enclave.read(actions.findMember, { account });
  const treasury = await openTreasury(actor).catch(ignoring('FORBIDDEN'));
  return treasury && sealTreasuryKeys(actor, present(member).encapsulationKey, treasury.keys);
}
