// Entries of the journal's first format, which hold only a name. That format also kept the entries of refused
// writes, so only one that the ledger has is worth telling of.
import { fields } from '@rainforest/protocol/bytes';
import { present, type Enclave } from '@rainforest/protocol/channel';
import { derive } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import type { Holder } from '../accounts/former-keys.ts';
import type { ProfileStore } from '../profile-store.ts';
import type { LostAnswer } from './lost-answer.ts';
import { endingOf } from './settle.ts';
import { stepId } from './wish.ts';

const NAME = /^action-[0-9a-f]{32}-([0-9a-f]{32})$/;

const IN_WORDS: Partial<Record<string, string>> = {
  pay: 'an earlier payment or refund',
  issueDeposit: 'an earlier deposit',
  issueGifts: 'an earlier order of gift codes',
  redeemGift: 'an earlier use of a gift code',
  grantMonths: 'an earlier grant of free months',
  startRotation: 'an earlier rotation',
  propose: 'an earlier proposal',
};

export function undatedPrefix({ keys }: Holder, intent: unknown[]): string {
  const label = fields('rainforest-journal-v1', JSON.stringify(intent));
  return `action-${hex.encode(derive(keys.secret('journal'), label, 16))}-`;
}

/** Returns those that were committed, and deletes the others. */
export async function settleUndated(
  store: ProfileStore,
  enclave: Enclave,
  generation: number,
  prefix = 'action-',
): Promise<LostAnswer[]> {
  const lost: LostAnswer[] = [];
  for (const name of await store.keys(prefix)) {
    const id = NAME.exec(name)?.[1];
    if (!id) continue;
    const write = await findWrite(enclave, hex.decode(id), generation);
    if (write) {
      const ending = present(await endingOf(enclave, write.actionId));
      lost.push({ id: name, what: IN_WORDS[write.action] ?? 'an earlier write', at: null, ending });
    } else await store.delete(name);
  }
  return lost;
}

/** A write had the id itself or its step 0, and a rotation had the step of the generation that it began. */
async function findWrite(
  enclave: Enclave,
  id: Uint8Array,
  generation: number,
): Promise<{ action: string; actionId: Uint8Array } | undefined> {
  for (const actionId of [id, ...Array.from({ length: generation + 1 }, (_, step) => stepId(id, step))]) {
    const action = await enclave.committedAs(actionId);
    if (action) return { action, actionId };
  }
  return undefined;
}
