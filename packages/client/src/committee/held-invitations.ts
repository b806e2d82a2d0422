// A proposal stays in the blocks, so it holds no name. Its invitations are made first, and admit nobody until it is approved.
import { randomBytes } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { hex } from '@scure/base';
import { checkInvitee, type Invitee, listInvitations, matcherAmong } from '../accounts/invitation.ts';
import type { Actor } from '../actor.ts';
import { batchesOf } from '../batches.ts';
import { MAX_INVITEES_PER_PROPOSAL } from '../staff/invitation-limits.ts';
import { CODE_SECRET_SIZE } from '../typed-code.ts';

interface HeldInvitation {
  id: Uint8Array;
  memberNumber: string;
  months: number;
}

/** What an earlier proposal left held is used again if it is the same, and withdrawn if it is in the way. */
export async function holdInvitations({ enclave }: Actor, invitees: Invitee[]): Promise<HeldInvitation[]> {
  if (invitees.length < 1 || invitees.length > MAX_INVITEES_PER_PROPOSAL)
    throw new RainforestError(
      'BAD_INPUT',
      `A proposal is for 1 to ${MAX_INVITEES_PER_PROPOSAL} invitations.`,
    );
  const wanted = invitees.map(checkInvitee);
  const takeEarlier = matcherAmong((await listInvitations(enclave)).filter(({ state }) => state === 'held'));
  const held: HeldInvitation[] = [];
  const fresh = [];
  for (const invitee of wanted) {
    const { name, months } = invitee;
    const earlier = takeEarlier(invitee);
    if (earlier?.name === name && earlier.months === months) {
      held.push({ id: hex.decode(earlier.id), memberNumber: earlier.memberNumber, months });
      continue;
    }
    if (earlier) await enclave.write(actions.withdrawInvitation, { id: hex.decode(earlier.id) });
    fresh.push({ ...invitee, code: randomBytes(CODE_SECRET_SIZE) });
  }
  for (const batch of batchesOf(fresh, Max.INVITATIONS_PER_REQUEST)) {
    const { invitations } = await enclave.write(actions.invite, { invitations: batch, held: true });
    held.push(...invitations.map(({ id, memberNumber, months }) => ({ id, memberNumber, months })));
  }
  return held;
}
