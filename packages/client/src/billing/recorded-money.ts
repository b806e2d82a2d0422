// Opens what the ledger lists for treasurers.
import { actions } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import { DepositState, type ListedDeposit } from '@rainforest/protocol/messages';
import { hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import { cursorOf, nextOf, type Page, type PageQuery } from '../staff/cursor.ts';
import { inboxOpener } from './treasury-inbox.ts';
import { readTreasuryKeys } from './treasury-key.ts';
import { openRecord, type RecordedDeposit, type RecordedGift, type TreasuryKey } from './treasury-record.ts';

const STATES: Partial<Record<DepositState, RecordedDeposit['state']>> = {
  [DepositState.UNSPENT]: 'unspent',
  [DepositState.VOID]: 'void',
};

/** One that does not open is listed all the same, so that it can be voided. */
export async function openListed(
  { enclave }: Actor,
  keys: TreasuryKey[],
  deposits: ListedDeposit[],
): Promise<RecordedDeposit[]> {
  const openInbox = await inboxOpener(
    enclave.libraryId,
    deposits.some(({ bySteward }) => bySteward) ? keys : [],
  );
  return Promise.all(
    deposits.map(async ({ id, account, name, treasurer, treasuryRecord, purchase, bySteward, ...listed }) => {
      const record = await (bySteward ? openInbox(id, treasuryRecord) : openRecord(keys, id, treasuryRecord));
      return {
        id: hex.encode(id),
        account,
        name,
        amount: record?.amount ?? 0,
        reference: record?.reference ?? '',
        readable: record !== undefined,
        months: purchase?.months ?? 0,
        price: purchase?.price ?? 0,
        byCard: bySteward,
        treasurer,
        issuedAt: isoTime(listed.issuedAt),
        voidedAt: listed.voidedAt ? isoTime(listed.voidedAt) : null,
        state: STATES[listed.state] ?? 'spent',
      };
    }),
  );
}

async function readPage(
  actor: Actor,
  query: PageQuery,
  gifts: boolean,
): Promise<Page<RecordedDeposit> & { listed: ListedDeposit[] }> {
  const { deposits, next } = await actor.enclave.read(actions.listDeposits, {
    cursor: cursorOf(query),
    gifts,
  });
  // Read second, so that no record is under a later key.
  const { keys } = await readTreasuryKeys(actor);
  return { items: await openListed(actor, keys, deposits), next: nextOf(next), listed: deposits };
}

export async function listDeposits(actor: Actor, query: PageQuery): Promise<Page<RecordedDeposit>> {
  const { items, next } = await readPage(actor, query, false);
  return { items, next };
}

export async function listGifts(actor: Actor, query: PageQuery): Promise<Page<RecordedGift>> {
  const { items, next, listed } = await readPage(actor, query, true);
  const gifts = items.map(
    ({ id, amount, readable, treasurer, issuedAt, voidedAt, state, reference }, place) => {
      const exposed = listed[place]?.exposed ?? false;
      return { id, amount, readable, treasurer, issuedAt, voidedAt, state, code: reference, exposed };
    },
  );
  return { items: gifts, next };
}
