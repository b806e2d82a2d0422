// Treasurers share keys that the enclave never sees. The newest keeps new records, and the earlier ones open the rest.
import { concatBytes } from '@noble/hashes/utils.js';
import { randomBytes, type Bytes } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import type { GetTreasuryResponse, Parcel } from '@rainforest/protocol/messages';
import { openParcel, sealParcel } from '@rainforest/protocol/stored';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import { keyHistory, openWithAny } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { inboxOf } from './treasury-inbox.ts';
import type { TreasuryKey } from './treasury-record.ts';

export interface HeldKeys {
  ledger: GetTreasuryResponse;
  /** Newest first. */
  keys: TreasuryKey[];
}

const labelFor = ({ enclave: { libraryId } }: Actor) => ({ libraryId, purpose: 'treasury-key' }) as const;

/** A parcel that does not open is passed over, so that no treasurer can lock the others out. */
export async function readTreasuryKeys(actor: Actor): Promise<HeldKeys> {
  const ledger = await actor.enclave.read(actions.getTreasury, {});
  const history = await keyHistory(actor, ledger.formerKeys);
  const byEpoch = new Map<number, Bytes>();
  for (const parcel of ledger.parcels) {
    const opened = await openWithAny(history, (keys) => openParcel(keys, labelFor(actor), parcel)).catch(
      ignoring('DAMAGED'),
    );
    for (const [index, epoch] of parcel.epochs.entries()) {
      if (opened && !byEpoch.has(epoch))
        byEpoch.set(epoch, opened.slice(index * KEY_SIZE, (index + 1) * KEY_SIZE));
    }
  }
  return {
    ledger,
    keys: [...byEpoch].map(([epoch, key]) => ({ epoch, key })).sort((a, b) => b.epoch - a.epoch),
  };
}

export async function sealTreasuryKeys(
  actor: Actor,
  encapsulationKey: Uint8Array,
  newestFirst: TreasuryKey[],
): Promise<Parcel> {
  const keys = newestFirst.toReversed();
  const parcel = await sealParcel(
    encapsulationKey,
    labelFor(actor),
    concatBytes(...keys.map(({ key }) => key)),
  );
  return { ...parcel, epochs: keys.map(({ epoch }) => epoch) };
}

/** Changes the key if that is owed, and gives every keeper those that she lacks. Returns whether it wrote anything. */
export async function shareTreasuryKeys(actor: Actor, { ledger, keys: held }: HeldKeys): Promise<boolean> {
  const change = ledger.changeOwed || held[0]?.epoch !== ledger.epoch;
  const keys = change ? [{ epoch: ledger.epoch + 1, key: randomBytes(KEY_SIZE) }, ...held] : held;
  const parcels: Record<string, Parcel> = {};
  for (const { account, encapsulationKey, epochs } of ledger.keepers) {
    const lacking = keys.filter(({ epoch }) => !epochs.includes(epoch));
    if (lacking.length > 0) parcels[account] = await sealTreasuryKeys(actor, encapsulationKey, lacking);
  }
  if (Object.keys(parcels).length === 0) return false;
  const inbox = change ? await inboxOf(present(keys[0]).key) : undefined;
  await actor.enclave.write(actions.shareTreasuryKeys, { revision: ledger.revision, change, parcels, inbox });
  return true;
}
