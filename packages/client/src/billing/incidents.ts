import { actions, present } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import { IncidentKind } from '@rainforest/protocol/messages';
import { hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import { allItems, cursorOf, nextOf } from '../staff/cursor.ts';
import { inboxOpener } from './treasury-inbox.ts';
import { readTreasuryKeys } from './treasury-key.ts';

/** What the steward has reported of a card payment. It changes no account. */
export interface Incident {
  id: string;
  /** `uncredited` is money that the provider took and the ledger refuses, such as for a closed account. */
  kind: 'refund' | 'dispute' | 'uncredited';
  /** Empty if it is not known. */
  account: string;
  name: string;
  /** The payment's deposit, while that is on the ledger and not void. */
  deposit: string | null;
  amount: number;
  /** The provider's. */
  reference: string;
  /** False if its record is under a treasury key that she lacks. The amount is then 0. */
  readable: boolean;
  reportedAt: string;
  settled: boolean;
}

export const INCIDENT_KINDS: Record<Incident['kind'], IncidentKind> = {
  refund: IncidentKind.REFUND,
  dispute: IncidentKind.DISPUTE,
  uncredited: IncidentKind.UNCREDITED,
};

export async function listIncidents(actor: Actor): Promise<Incident[]> {
  const listed = await allItems(async (query) => {
    const { incidents, next } = await actor.enclave.read(actions.listIncidents, { cursor: cursorOf(query) });
    return { items: incidents, next: nextOf(next) };
  });
  if (listed.length === 0) return [];
  const open = await inboxOpener(actor.enclave.libraryId, (await readTreasuryKeys(actor)).keys);
  const kinds = Object.keys(INCIDENT_KINDS) as Incident['kind'][];
  return Promise.all(
    listed.map(async ({ report, reportedAt, settled, name, depositStands }) => {
      const { id, kind, account, depositId, treasuryRecord } = present(report);
      const record = await open(id, treasuryRecord);
      return {
        id: hex.encode(id),
        kind: present(kinds.find((known) => INCIDENT_KINDS[known] === kind)),
        account,
        name,
        deposit: depositStands ? hex.encode(depositId) : null,
        amount: record?.amount ?? 0,
        reference: record?.reference ?? '',
        readable: record !== undefined,
        reportedAt: isoTime(reportedAt),
        settled,
      };
    }),
  );
}
