import { actions } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { isoTime } from '@rainforest/protocol/iso-time';
import { DepositState } from '@rainforest/protocol/messages';
import { hex } from '@scure/base';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { readAllowance } from '../billing/allowance.ts';
import { deposit, type Deposit, type DepositOrder } from '../billing/deposit.ts';
import { issueGifts, type GiftOrder } from '../billing/gifts.ts';
import { receiptsOf } from '../billing/receipts.ts';
import { offerRefund } from '../billing/refund.ts';
import { readTreasuryKeys } from '../billing/treasury-key.ts';
import { openRecord, type RecordedDeposit, type RecordedGift } from '../billing/treasury-record.ts';
import { readFacts } from '../facts.ts';
import { parseId } from '../ids.ts';
import { cursorOf, everyItem, nextOf, type Page, type PageQuery } from './cursor.ts';
import { readRoll } from './roll.ts';

export interface AcceptedRefund {
  account: string;
  /** Empty once the account is closed. */
  name: string;
  amount: number;
  acceptedAt: string;
}

type Listed = RecordedDeposit & { exposed?: boolean };

const STATES: Partial<Record<DepositState, RecordedDeposit['state']>> = {
  [DepositState.UNSPENT]: 'unspent',
  [DepositState.VOID]: 'void',
};

/** What a treasurer does. */
export class Treasury {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  async deposit(order: DepositOrder & WriteOptions): Promise<Deposit> {
    return deposit(this.#actor(), order);
  }

  async deposits(query: PageQuery = {}): Promise<Page<RecordedDeposit>> {
    return this.#list(query, false);
  }

  /** The text of a CSV file that lists every deposit, oldest first. */
  async exportCsv(): Promise<string> {
    const deposits: RecordedDeposit[] = [];
    for await (const deposit of everyItem((query) => this.deposits(query))) deposits.push(deposit);
    const { depositsCsv } = await import('./spreadsheets.ts');
    return depositsCsv(deposits.reverse(), await readFacts(this.#actor().enclave));
  }

  /** Returns the codes. Whoever holds one can redeem it. */
  async gift(order: GiftOrder & WriteOptions): Promise<string[] & Repeatable> {
    return issueGifts(this.#actor(), order);
  }

  async gifts(query: PageQuery = {}): Promise<Page<RecordedGift>> {
    const { items, next } = await this.#list(query, true);
    const gifts = items.map(
      ({ id, amount, readable, treasurer, issuedAt, state, reference, exposed = false }) => {
        return { id, amount, readable, treasurer, issuedAt, state, code: reference, exposed };
      },
    );
    return { items: gifts, next };
  }

  /** What she may still issue this calendar month without the committee, or null if nothing caps her. */
  async allowance(): Promise<{ limit: number; left: number } | null> {
    return readAllowance(this.#actor());
  }

  /** Takes back an unspent deposit or gift code. */
  async void(id: string): Promise<void> {
    await this.#actor().enclave.write(actions.voidDeposit, { id: parseId('a deposit or gift code', id) });
  }

  /** Voids every gift code that a treasurer who was shut out could read, and returns how many. */
  async voidExposedGifts(): Promise<number> {
    let voided = 0;
    for await (const { id, exposed } of everyItem((query) => this.gifts(query))) {
      // One that was redeemed meanwhile is past voiding.
      if (exposed) voided += (await this.void(id).then(() => 1, ignoring('CONFLICT'))) ?? 0;
    }
    return voided;
  }

  /** Replaces any earlier offer. Once she accepts, it has left her balance, and is paid to her by other means. */
  async offerRefund(account: string, amount: number, options: WriteOptions = {}): Promise<Repeatable> {
    return offerRefund(this.#actor(), account, amount, options);
  }

  /** All that members have accepted, newest first, with those of accounts that have closed since. */
  async refunds(): Promise<AcceptedRefund[]> {
    const refunds = (await readRoll(this.#actor().enclave)).flatMap((member) =>
      receiptsOf(member)
        .filter(({ kind }) => kind === 'refund')
        .map(({ amount, at }) => ({ account: member.account, name: member.name, amount, acceptedAt: at })),
    );
    return refunds.sort((a, b) => a.acceptedAt.localeCompare(b.acceptedAt)).reverse();
  }

  async withdrawRefund(account: string): Promise<void> {
    await this.#actor().enclave.write(actions.offerRefund, { account });
  }

  async #list(query: PageQuery, gifts: boolean): Promise<Page<Listed>> {
    const actor = this.#actor();
    const { deposits, next } = await actor.enclave.read(actions.listDeposits, {
      cursor: cursorOf(query),
      gifts,
    });
    // Read second, so that no record is under a later key.
    const { keys } = await readTreasuryKeys(actor);
    const items = deposits.map(
      async ({ id, account, name, treasurer, issuedAt, state, exposed, treasuryRecord }) => {
        // One that does not open is listed all the same, so that it can be voided.
        const record = await openRecord(keys, id, treasuryRecord);
        return {
          id: hex.encode(id),
          account,
          name,
          amount: record?.amount ?? 0,
          reference: record?.reference ?? '',
          readable: record !== undefined,
          treasurer,
          issuedAt: isoTime(issuedAt),
          state: STATES[state] ?? 'spent',
          ...(gifts && { exposed }),
        };
      },
    );
    return { items: await Promise.all(items), next: nextOf(next) };
  }
}
