import { randomBytes } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { Max } from '@rainforest/protocol/limits';
import { invitationFrom, listInvitations } from '../accounts/invitation.ts';
import { toMember } from '../accounts/member.ts';
import type { Actor } from '../actor.ts';
import { batchesOf, writeOrHalve } from '../batches.ts';
import { readFacts } from '../facts.ts';
import { CODE_SECRET_SIZE } from '../typed-code.ts';
import { type InvitedRow, planInvitations } from './invitation-plan.ts';
import { readInvitees } from './invitee-table.ts';
import { readRoll } from './roll.ts';

export async function importInvitations(
  { enclave }: Actor,
  csv: Uint8Array,
  dryRun: boolean,
): Promise<InvitedRow[]> {
  const invitees = await readInvitees(csv);
  const [facts, members, invitations, { committee }] = await Promise.all([
    readFacts(enclave),
    readRoll(enclave),
    listInvitations(enclave),
    enclave.read(actions.getCommittee, {}),
  ]);
  const rows = planInvitations(invitees, {
    facts,
    today: new Date(enclave.now() * 1000).toISOString().slice(0, 10),
    members: members.map(toMember),
    invitations,
    monthsNeedApproval: committee?.policy?.months ?? false,
  });
  if (dryRun) return rows;

  const results = new Map<InvitedRow, InvitedRow>();
  async function inviteAll(batch: InvitedRow[]): Promise<void> {
    const asked = batch.map(({ name, memberNumber, months }) => {
      return { code: randomBytes(CODE_SECRET_SIZE), name, memberNumber, months, fromNow: true };
    });
    const made = await enclave.write(actions.invite, { invitations: asked });
    for (const [place, row] of batch.entries()) {
      const invitation = invitationFrom(present(made.invitations[place]), present(asked[place]));
      results.set(row, { ...row, outcome: 'invited', invitation });
    }
  }
  const due = rows.filter(({ outcome }) => outcome === 'invited');
  for (const batch of batchesOf(due, Max.INVITATIONS_PER_REQUEST))
    await writeOrHalve(batch, inviteAll, (row, error) =>
      results.set(row, { ...row, outcome: 'refused', error }),
    );
  return rows.map((row) => results.get(row) ?? row);
}
