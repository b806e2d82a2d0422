import { fromBinary } from '@bufbuild/protobuf';
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { type Bytes, fields, sameBytes, uint64 } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import * as wire from '@rainforest/protocol/messages';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import type { KeyHistory } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { type OpenDisclosure, openDisclosure } from './disclosure.ts';

/** All that the ledger holds of one proposal, opened. */
export interface Dossier extends Pick<
  wire.GetProposalResponse,
  'names' | 'keys' | 'roster' | 'rounds' | 'currency' | 'decimals'
> {
  id: string;
  proposal: wire.Proposal;
  change: wire.Change['kind'];
  /** What the committee signs to approve it, unless it is a file or a new committee. */
  action: Bytes;
  /** Absent unless it is meant for this member, and bears the change out. */
  disclosed: OpenDisclosure | undefined;
}

export const isIn = (set: number, member: number): boolean => ((set >> member) & 1) === 1;
/** The members who can take no further part in a signing. */
export const goneFrom = ({ declined, barred }: wire.Signing): number => declined | barred;
export const presentRun = (signing: wire.Signing): wire.Run => present(signing.runs.at(-1));
export const isPinned = (run: wire.Run): boolean => run.id.length > 0;

/** Whether the disclosed amount is the one inside each commitment. */
async function bearsOut(change: Dossier['change'], { seeds, amount }: OpenDisclosure): Promise<boolean> {
  if (change.case === 'file') return true;
  const issued =
    change.case === 'gifts'
      ? change.value.gifts
      : change.case === 'deposit'
        ? [present(change.value.deposit)]
        : [];
  const proofs = await loadProofs();
  return issued.every(({ commitment }, index) => {
    const seed = seeds[index];
    return (
      seed?.length === KEY_SIZE && sameBytes(proofs.commit(proofs.depositOpening(seed, amount)), commitment)
    );
  });
}

export async function readDossier(actor: Actor, history: KeyHistory, id: Uint8Array): Promise<Dossier> {
  const { enclave } = actor;
  const response = await enclave.read(actions.getProposal, { id });
  const [proposal, motion] = [present(response.proposal), present(response.motion)];
  const change = fromBinary(wire.ChangeSchema, motion.change).kind;
  const opened = await openDisclosure(actor, history, id, motion.disclosure);
  const { deadline, proposer } = proposal;
  return {
    ...response,
    id: hex.encode(id),
    proposal,
    change,
    action: fields(
      'rainforest-committee-action-v1',
      enclave.libraryId,
      id,
      uint64(deadline),
      proposer,
      motion.change,
    ),
    disclosed: opened && (await bearsOut(change, opened)) ? opened : undefined,
  };
}
