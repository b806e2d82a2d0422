import {
  type CommitteeKey,
  loadThreshold,
  type Receipt,
  type Threshold,
  type Witnesses,
} from '@rainforest/pq-wasm/threshold';
import { actions, present } from '@rainforest/protocol/channel';
import type * as wire from '@rainforest/protocol/messages';
import { base64 } from '@scure/base';
import { type KeyHistory, keyHistory } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { PinWitnessesDocument } from '../catalogue.generated.ts';
import { Attachments } from './attachments.ts';
import type { Dossier } from './dossier.ts';
import { Safe } from './safe.ts';

/** All that a member's steps need, from one reading of the ledger. */
export interface Sitting extends Pick<wire.GetCommitteeResponse, 'committee' | 'proposals' | 'names'> {
  actor: Actor;
  history: KeyHistory;
  safe: Safe;
  attachments: Attachments;
}

export async function openSitting(actor: Actor): Promise<Sitting> {
  const { committee, proposals, names, formerKeys, keptShares } = await actor.enclave.read(
    actions.getCommittee,
    {},
  );
  const history = await keyHistory(actor, formerKeys);
  return {
    committee,
    proposals,
    names,
    actor,
    history,
    safe: new Safe(actor, history, keptShares),
    attachments: new Attachments(actor),
  };
}

export const majorityOf = (keys: Uint8Array[]): Witnesses => ({
  quorum: Math.floor(keys.length / 2) + 1,
  keys,
});

export const keyRecordOf = ({ proposal, keys }: Dossier, signing: wire.Signing): wire.EpochKey =>
  present(keys[proposal.signings.indexOf(signing)]);

export async function keyOf(
  dossier: Dossier,
  signing: wire.Signing,
): Promise<{ threshold: Threshold; key: CommitteeKey }> {
  const [threshold, { key, id }] = [await loadThreshold(), keyRecordOf(dossier, signing)];
  return { threshold, key: threshold.readKey(key, id) };
}

/** The relay gathers it, and the step that needs it checks it. */
export async function fetchReceipt(
  { actor }: Sitting,
  witnesses: Uint8Array[],
  run: Uint8Array,
): Promise<Receipt> {
  const { pinWitnesses } = await actor.server.graphql(PinWitnessesDocument, { run: base64.encode(run) });
  const signatures = witnesses.map((witness) => {
    const signed = pinWitnesses.find(({ key }) => key === base64.encode(witness));
    return signed && base64.decode(signed.signature);
  });
  return { witnesses: majorityOf(witnesses), signatures };
}
