import { actions } from '@rainforest/protocol/channel';
import { Max } from '@rainforest/protocol/limits';
import type { Actor } from '../actor.ts';
import { batchesOf } from '../batches.ts';
import { openListed } from './recorded-money.ts';
import { referenceTags } from './reference-tags.ts';
import type { RecordedDeposit } from './treasury-record.ts';
import { openTreasury, type TreasuryState } from './treasury-state.ts';

/** For each reference, the deposit that has taken it, without its member's name. */
export async function findReferences(
  actor: Actor,
  references: string[],
  treasury?: TreasuryState,
): Promise<(RecordedDeposit | null)[]> {
  const { keys } = treasury ?? (await openTreasury(actor));
  const found: (RecordedDeposit | null)[] = [];
  for (const batch of batchesOf(references, Max.LOOKUPS_PER_REQUEST)) {
    const { deposits } = await actor.enclave.read(actions.findReferences, {
      references: batch.map((reference) => ({ tags: referenceTags(keys, reference) })),
    });
    const opened = (
      await openListed(
        actor,
        keys,
        deposits.filter(({ id }) => id.length > 0),
      )
    ).values();
    for (const { id } of deposits) found.push(id.length > 0 ? (opened.next().value ?? null) : null);
  }
  return found;
}
