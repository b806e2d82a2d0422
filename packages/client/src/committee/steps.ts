// What a device does unasked: the steps that follow from its member's consent, and forgetting what has served.
import { CoreError } from '@rainforest/pq-wasm/threshold';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { hex } from '@scure/base';
import { consent, memberAt, presentSeat, presentShare } from './approving.ts';
import { type Dossier, isIn, isPinned, presentRun } from './dossier.ts';
import { openSeat, seatOf, stepKey } from './forming.ts';
import { unfinished } from './progress.ts';
import { stepSigning } from './signing.ts';
import type { Sitting } from './sitting.ts';

/** The time in a read is its host's word. An hour keeps an error in it from erasing a share that is in use. */
const CLOCK_MARGIN_SECONDS = 3600;

/** Takes her next step in an open proposal. Returns whether it changed the ledger. */
export async function step(sitting: Sitting, dossier: Dossier): Promise<boolean> {
  if (await stepKey(sitting, dossier)) return true;
  // She made her share of the new key only after she had compared the fingerprint, which is her consent to the handover.
  const hasAgreed =
    seatOf(dossier, sitting.actor.account) >= 0 && (await openSeat(sitting, dossier)).held?.kind === 'share';
  for (const signing of unfinished(dossier)) {
    const seat = { sitting, dossier, signing };
    const [member, run] = [memberAt(seat), presentRun(signing)];
    if (member < 0) continue;
    if (hasAgreed && !isPinned(run) && !isIn(run.excluded, member)) {
      // Whoever replaces her lost device has no share of the present key.
      if (signing.epoch === dossier.proposal.formation?.epoch || (await presentShare(sitting)))
        await consent(seat);
    }
    if (await stepSigning(seat)) return true;
  }
  return false;
}

/** The ledger may lack her share if the committee is older than such copies, or if the ledger was restored. */
export async function keepPresentShare({ safe, committee }: Sitting): Promise<void> {
  if (!committee || (await safe.isKept(presentSeat(committee)))) return;
  const held = (await safe.open(presentSeat(committee)).catch(ignoring('DAMAGED')))?.held;
  // A handover may have ended the committee just now.
  if (held && held.kind !== 'enrolment') await safe.keep(presentSeat(committee)).catch(ignoring('NOT_FOUND'));
}

/** Erases what belongs to proposals that have ended, and to committees that have handed over. */
export async function tidy({ actor, safe, committee, proposals }: Sitting): Promise<void> {
  const presentEpoch = committee?.epoch ?? 0;
  for (const place of await safe.places()) {
    const entry = proposals.find(({ id }) => hex.encode(id) === place.id);
    const hasEnded =
      entry && (entry.closed || actor.enclave.now() > Number(entry.deadline) + CLOCK_MARGIN_SECONDS);
    if (place.of === 'seat') {
      const isPresent = committee && hex.encode(committee.formation) === place.id;
      if (!isPresent && (hasEnded === true || place.epoch <= presentEpoch)) await safe.erase(place);
    } else if (hasEnded === true || place.epoch < presentEpoch) await safe.erase(place);
  }
}

/** The core's refusals, under the SDK's codes. */
export function rethrow(error: unknown): never {
  if (!(error instanceof CoreError)) throw error;
  throw new RainforestError(error.code === 'RECEIPT' ? 'UNAVAILABLE' : 'DAMAGED', error.message, {
    cause: error,
  });
}
