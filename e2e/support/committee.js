import assert from 'node:assert/strict';
import { memoryStore } from '@rainforest/client';
import { emptyProfile, join, PASSPHRASE } from './sdk.js';

const byId = (proposals, id) => proposals.find((proposal) => proposal.id === id);

/** A new librarian, whose device is `entries`. */
export async function appoint(url, founder, name) {
  const entries = new Map();
  const librarian = await join(url, { name, store: memoryStore(entries) });
  await founder.session.members.setRoles(librarian.account, { librarian: true, treasurer: false });
  return { ...librarian, entries };
}

/** The same member, on a device that holds these entries. */
export async function resume(url, member, entries) {
  const session = await emptyProfile(url, memoryStore(entries)).resume(member.session.exportSecret());
  return { ...member, session, entries };
}

/** The same member, on a device that has only her phrase. */
export async function recover(url, member) {
  const entries = new Map();
  const profile = emptyProfile(url, memoryStore(entries));
  return {
    ...member,
    entries,
    session: await profile.recover({ phrase: member.phrase, passphrase: PASSPHRASE }),
  };
}

/** The members come online one at a time, until the proposal ends or a whole round changes nothing. */
export async function settle(id, ...members) {
  for (let before, now; ; before = now) {
    let proposal;
    for (const { session } of members) proposal = byId(await session.committee.advance(), id);
    if (!proposal.isOpen) return proposal;
    // An unlucky run comes back to the same state, but only after others.
    now = [...(before ?? []), JSON.stringify([proposal.state, proposal.awaiting])].slice(-5);
    if (now.length === 5 && new Set(now).size === 1) return proposal;
  }
}

/** Takes a new committee up to its handover. Returns the proposal's id, and the fingerprint. */
export async function makeKey(proposer, members, threshold, terms) {
  const accounts = members.map(({ account }) => account);
  const { id } = await proposer.session.committee.propose({
    kind: 'committee',
    threshold,
    accounts,
    ...terms,
  });
  for (const { session, account } of members)
    if (account !== proposer.account) await session.committee.approve(id);
  const { fingerprint } = (await proposer.session.committee.proposal(id)).roster;
  for (const { session } of members) await session.committee.approve(id, { fingerprint });
  return { id, fingerprint };
}

export async function form(members, threshold, policy) {
  const { id } = await makeKey(members[0], members, threshold, { policy });
  assert.equal((await settle(id, ...members)).state, 'done');
}

/** The first proposes, and the others approve. */
export async function carry(change, proposer, ...others) {
  const { id } = await proposer.session.committee.propose(change);
  for (const { session } of others) await session.committee.approve(id);
  return settle(id, proposer, ...others);
}
