// One member's part in making a new committee's key. The ledger says what is due, and her record what she has done.
import { sha256 } from '@noble/hashes/sha2.js';
import { keyProgress, KINDS, loadThreshold, parseEnvelope, type Step } from '@rainforest/pq-wasm/threshold';
import { fields } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { hex } from '@scure/base';
import type { Dossier } from './dossier.ts';
import type { Place, Slot } from './safe.ts';
import { fetchReceipt, majorityOf, type Sitting } from './sitting.ts';

export const KEY_ROUNDS = 4;

/** A roster stays in the blocks for good, so it names a member by her number alone. */
export const seatName = (account: string): string => `(${account})`;

/** Her number in the new committee, or -1. */
export const seatOf = ({ change }: Dossier, account: string): number =>
  change.case === 'committee' ? change.value.accounts.indexOf(account) : -1;

const placeOf = ({ id, proposal }: Dossier): Place => ({
  of: 'seat',
  id,
  epoch: present(proposal.formation).epoch,
});

export const openSeat = ({ safe }: Sitting, dossier: Dossier): Promise<Slot> => safe.open(placeOf(dossier));

/** Makes her keys for this committee. Until its key is made, they are on this device alone. */
export async function join(sitting: Sitting, dossier: Dossier): Promise<void> {
  const { account, enclave } = sitting.actor;
  const [threshold, seat] = await Promise.all([loadThreshold(), openSeat(sitting, dossier)]);
  // An entry that was sent before may yet commit, so its keys are kept.
  if (!seat.held) await seat.replace('enrolment', threshold.enrol(seatName(account)).record);
  const entry = threshold.enrolledAs(present(seat.held).record);
  await enclave.write(actions.joinCommittee, { id: dossier.proposal.id, entry });
}

/** Returns the roster's fingerprint, if it is the one that she compared, however she spaces it. */
export async function confirmedFingerprint(
  { roster }: Dossier,
  typed: string | undefined,
): Promise<Uint8Array> {
  const { fingerprint } = (await loadThreshold()).readRoster(roster);
  if (typed === undefined) {
    throw new RainforestError(
      'BAD_INPUT',
      'Compare the new committee’s fingerprint with its members first, and give it.',
    );
  }
  if (typed.replace(/[\s:-]/g, '').toLowerCase() !== hex.encode(fingerprint)) {
    throw new RainforestError(
      'BAD_INPUT',
      'That is not the fingerprint which this device sees. If you copied it right, decline.',
    );
  }
  return fingerprint;
}

export async function startKey(sitting: Sitting, dossier: Dossier, typed: string | undefined): Promise<void> {
  const [threshold, seat] = await Promise.all([loadThreshold(), openSeat(sitting, dossier)]);
  const confirmed = {
    fingerprint: await confirmedFingerprint(dossier, typed),
    library: sha256(fields('rainforest-committee-library-v1', sitting.actor.enclave.libraryId)),
    witnesses: majorityOf(present(dossier.proposal.formation).witnesses),
  };
  const { record } = threshold.startKey(present(seat.held).record, {
    roster: dossier.roster,
    counter: 0,
    confirmed,
  });
  await seat.replace('ceremony', record);
}

async function nextRound(sitting: Sitting, dossier: Dossier, record: Uint8Array): Promise<Step> {
  const [threshold, { round, member }] = [await loadThreshold(), keyProgress(record)];
  const { broadcasts, seals } = present(dossier.rounds[round - 1]);
  const { witnesses, run } = present(dossier.proposal.formation);
  if (round === 1) {
    return threshold.revealCoin(
      record,
      broadcasts,
      seals.filter((seal) => parseEnvelope(seal).recipient === member),
    );
  }
  if (round === 2) return threshold.commitImages(record, broadcasts);
  return threshold.revealImages(record, broadcasts, await fetchReceipt(sitting, witnesses, run));
}

/** Takes her record as far as the whole rounds go. A copy that was restored catches up this way too. */
export async function catchUp(sitting: Sitting, dossier: Dossier): Promise<Slot> {
  const seat = await openSeat(sitting, dossier);
  while (seat.held?.kind === 'ceremony') {
    const { record } = seat.held;
    const { round } = keyProgress(record);
    const whole = dossier.rounds[round - 1];
    if (!whole) break;
    if (round < KEY_ROUNDS)
      await seat.replace('ceremony', (await nextRound(sitting, dossier, record)).record);
    else await seat.replace('share', (await loadThreshold()).finishKey(record, whole.broadcasts).share);
  }
  return seat;
}

/** Sends her next message, if one is due. Returns whether it did. */
export async function stepKey(sitting: Sitting, dossier: Dossier): Promise<boolean> {
  const { account, enclave } = sitting.actor;
  const round = dossier.proposal.formation?.sent[seatOf(dossier, account)];
  if (round === undefined) return false;
  const { held } = await catchUp(sitting, dossier);
  if (held?.kind !== 'ceremony') return false;
  const { sent } = keyProgress(held.record);
  const ofKind = (kind: number): Uint8Array[] =>
    sent.filter((envelope) => parseEnvelope(envelope).kind === kind);
  const [broadcast] = ofKind(KINDS.K1 + round - 1);
  if (!broadcast) return false;
  // No committee has a key before the ledger has a copy of every share.
  if (round === KEY_ROUNDS) await sitting.safe.keep(placeOf(dossier));
  const seals = round === 1 ? ofKind(KINDS.SEAL) : [];
  await enclave.write(actions.sendKeyRound, { id: dossier.proposal.id, round, broadcast, seals });
  return true;
}
