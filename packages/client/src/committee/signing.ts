// A member's turns in a signature that she has consented to. Every step stores its record, and only then sends.
import { approvalProgress, loadThreshold } from '@rainforest/pq-wasm/threshold';
import { actions, present } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import {
  attemptAt,
  counterOf,
  isElsewhere,
  memberAt,
  openApproval,
  type Seat,
  shareFor,
  turnIn,
} from './approving.ts';
import { goneFrom, isIn, isPinned, presentRun } from './dossier.ts';
import { auditRun } from './runs.ts';
import { fetchReceipt, keyRecordOf } from './sitting.ts';

const runName = (seat: Seat) => ({
  id: seat.dossier.proposal.id,
  epoch: seat.signing.epoch,
  counter: counterOf(seat),
});

export async function restart(seat: Seat, excluded: number): Promise<void> {
  await seat.sitting.actor.enclave.write(actions.restartSigning, { run: runName(seat), excluded });
}

/** The ledger may refuse, as when too few would be left. The cheat is named all the same. */
async function leaveOutCheat(
  seat: Seat,
  { member, message }: { member: number; message: string },
): Promise<void> {
  const { accounts, threshold } = seat.signing;
  const without = presentRun(seat.signing).excluded | (1 << member);
  const left = accounts.filter((_, other) => !isIn(without | goneFrom(seat.signing), other)).length;
  await restart(seat, left >= threshold ? without : 1 << member).catch((cause: unknown) => {
    if (!(cause instanceof RainforestError) || cause.code === 'CONFLICT') throw cause;
    throw new RainforestError('DAMAGED', `${message} ${cause.message}`, { cause });
  });
}

async function finish({ sitting, dossier, signing }: Seat, signature: Uint8Array): Promise<void> {
  await sitting.actor.enclave.write(actions.finishProposal, {
    id: dossier.proposal.id,
    epoch: signing.epoch,
    signature,
  });
}

/** Whoever restarted a run that she had answered may have thrown a signature away, or cheated in it. Returns whether she acted on that. */
async function settleLastRun(seat: Seat, record: Uint8Array): Promise<boolean> {
  const { sitting, dossier, signing } = seat;
  const { counter, phase } = approvalProgress(record);
  if (phase !== 'responded' || counter >= counterOf(seat)) return false;
  const audit = await auditRun(sitting, dossier, signing, counter).catch(ignoring('NOT_FOUND'));
  if (audit?.signature) await finish(seat, audit.signature);
  else if (
    audit?.cheat &&
    !isIn(presentRun(signing).excluded, audit.cheat.member) &&
    !isIn(signing.restarted, memberAt(seat))
  ) {
    await leaveOutCheat(seat, audit.cheat);
  } else return false;
  return true;
}

/** Takes her next step, if one is due. Returns whether it changed the ledger. */
export async function stepSigning(seat: Seat): Promise<boolean> {
  const { sitting, dossier, signing } = seat;
  const { enclave } = sitting.actor;
  const [member, run, slot] = [memberAt(seat), presentRun(signing), await openApproval(seat)];
  const turn = turnIn(run, seat);
  const isOut = isIn(run.excluded | signing.declined, member) || (isPinned(run) && !turn);
  if (!slot.held || signing.signature.length > 0) return false;
  if (await settleLastRun(seat, slot.held.record)) return true;
  if (isOut || isElsewhere(seat, slot)) return false;

  const [threshold, share] = await Promise.all([loadThreshold(), shareFor(seat)]);
  const held = () => ({ share, record: present(slot.held).record, now: enclave.now() });
  const send = async (
    round: number,
    step: { record: Uint8Array; send: Uint8Array[] },
    isDue = true,
  ): Promise<boolean> => {
    await slot.replace('approval', step.record);
    const [envelope] = step.send;
    if (!envelope || !isDue) return false;
    const message = round === 1 ? envelope : await sitting.attachments.put(envelope);
    await enclave.write(actions.sendSigningRound, { run: runName(seat), round, message });
    return true;
  };
  const reveal = async (isDue: boolean): Promise<boolean> => {
    const receipt = await fetchReceipt(sitting, keyRecordOf(dossier, signing).witnesses, run.id);
    return send(
      2,
      threshold.reveal(
        held(),
        run.turns.map(({ commitment }) => commitment),
        receipt,
      ),
      isDue,
    );
  };

  if (!turn) return send(1, threshold.rejoin(held(), attemptAt(seat)));
  if (!isPinned(run)) return false;
  if (turn.reveal.length === 0) return reveal(true);
  const isMissing = (round: 'reveal' | 'response'): boolean =>
    run.turns.some((other) => other[round].length === 0);
  const hasResponded = turn.response.length > 0;
  if (isMissing(hasResponded ? 'response' : 'reveal')) return false;

  const { posts, signature, cheat } = await auditRun(sitting, dossier, signing, counterOf(seat));
  if (cheat) await leaveOutCheat(seat, cheat);
  else if (signature) await finish(seat, signature);
  else if (hasResponded) await restart(seat, run.excluded);
  else {
    // A copy that was restored may be a step behind the ledger. The pin holds it to the same line-up.
    if (approvalProgress(slot.held.record).phase === 'committed') await reveal(false);
    return send(
      3,
      threshold.respond(
        held(),
        posts.map(({ s2 }) => present(s2)),
      ),
    );
  }
  return true;
}
