// The library takes each reference once. It knows one only by its tags, one under each treasury key.
import { fields, type Bytes } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { derive } from '@rainforest/protocol/symmetric';
import type { Actor } from '../actor.ts';
import type { HeldKeys } from './treasury-key.ts';
import { openRecord, type TreasuryKey } from './treasury-record.ts';

const TAG_SIZE = 16;

/** The same for every way of typing or pasting one reference. Tags on the ledger depend on it, so it cannot change. */
export function foldReference(reference: string): string {
  return (
    reference
      .normalize('NFKD')
      .replace(/[\p{White_Space}\p{Default_Ignorable_Code_Point}]/gu, '')
      .replace(/\p{Dash}/gu, '-')
      // Both ways, since ẞ has no upper case and ς no lower.
      .toLowerCase()
      .toUpperCase()
      .normalize('NFKC')
  );
}

export function referenceTags(keys: TreasuryKey[], reference: string): Bytes[] {
  const label = fields('rainforest-reference-tag-v1', foldReference(reference));
  return reference ? keys.map(({ key }) => derive(key, label, TAG_SIZE)) : [];
}

/** Tags a page of the deposits from before references had tags. Returns whether there was one that she can open. */
export async function tagEarlierReferences({ enclave }: Actor, { ledger, keys }: HeldKeys): Promise<boolean> {
  if (ledger.untagged === 0 || !ledger.parcels.some(({ epochs }) => epochs.includes(0))) return false;
  const { deposits } = await enclave.read(actions.listDeposits, { untagged: true });
  const tags = await Promise.all(
    deposits.map(async ({ id, treasuryRecord }) => {
      const record = await openRecord(keys, id, treasuryRecord);
      return referenceTags(keys.slice(0, 1), record?.reference ?? '')[0] ?? new Uint8Array();
    }),
  );
  await enclave.write(actions.tagReferences, { untagged: ledger.untagged, tags, keyEpoch: ledger.epoch });
  return true;
}
