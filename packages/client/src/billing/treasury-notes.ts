// Bytes that treasurers share on the ledger, under their key.
import { type Bytes, fields, sameBytes } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { derive, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { readTreasuryKeys } from './treasury-key.ts';
import { openTreasury } from './treasury-state.ts';

const notesKey = (treasuryKey: Uint8Array): Bytes =>
  derive(treasuryKey, fields('rainforest-treasury-notes-key-v1'));
const notesContext = ({ enclave }: Actor): Bytes => fields('rainforest-treasury-notes-v1', enclave.libraryId);

/** Notes that she cannot open count as none, so that neither a lost key nor a colleague can stop her work. */
async function readNotes(actor: Actor): Promise<{ revision: number; contents: Bytes }> {
  const { notes } = await actor.enclave.read(actions.getTreasuryNotes, {});
  const held = (await readTreasuryKeys(actor)).keys.find(({ epoch }) => epoch === notes?.keyEpoch);
  const contents =
    held && notes?.box.length
      ? await unwrap(notesKey(held.key), notesContext(actor), notes.box, 'The treasury’s notes').catch(
          ignoring('DAMAGED'),
        )
      : undefined;
  return { revision: notes?.revision ?? 0, contents: contents ?? new Uint8Array() };
}

/** Empty at first. */
export async function readTreasuryNotes(actor: Actor): Promise<Bytes> {
  return (await readNotes(actor)).contents;
}

/** `change` runs again if another treasurer's change comes first. */
export function changeTreasuryNotes(actor: Actor, change: (notes: Bytes) => Uint8Array): Promise<void> {
  return retryConflicts(async () => {
    const { key, epoch: keyEpoch } = await openTreasury(actor);
    const { revision, contents } = await readNotes(actor);
    const changed = change(contents);
    if (sameBytes(changed, contents)) return;
    const box = await wrap(notesKey(key), notesContext(actor), changed);
    const most: number = Max.TREASURY_NOTES_BYTES;
    if (box.length > most)
      throw new RainforestError('TOO_LARGE', `The treasury’s notes may have at most ${most} bytes.`);
    await actor.enclave.write(actions.putTreasuryNotes, { notes: { revision, keyEpoch, box } });
  });
}
