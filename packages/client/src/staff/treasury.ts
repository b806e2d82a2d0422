import { actions } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { readAllowance } from '../billing/allowance.ts';
import {
  bookingsOf,
  checkReportMonth,
  type MemberReceipt,
  type MoneyRecords,
  type Totals,
  totalsOf,
} from '../billing/bookkeeping.ts';
import { deposit, type Deposit, type DepositOrder } from '../billing/deposit.ts';
import { depositMany, type DepositManyOptions, type DepositResult } from '../billing/deposit-many.ts';
import { issueGifts, type GiftOrder } from '../billing/gifts.ts';
import { type Incident, listIncidents } from '../billing/incidents.ts';
import { receiptsOf } from '../billing/receipts.ts';
import { listDeposits, listGifts } from '../billing/recorded-money.ts';
import { offerRefund } from '../billing/refund.ts';
import type { RecordedDeposit, RecordedGift } from '../billing/treasury-record.ts';
import { readFacts, readStoredFacts } from '../facts.ts';
import { parseId } from '../ids.ts';
import { allItems, everyItem, type Page, type PageQuery } from './cursor.ts';
import { readRoll } from './roll.ts';

export interface AcceptedRefund {
  account: string;
  /** Empty once the account is closed. */
  name: string;
  amount: number;
  acceptedAt: string;
}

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

  /** Gives a result for each order. Each needs a reference, so after any failure the same call takes up what is left. */
  async depositMany(orders: DepositOrder[], options: DepositManyOptions = {}): Promise<DepositResult[]> {
    return depositMany(this.#actor(), orders, options);
  }

  async deposits(query: PageQuery = {}): Promise<Page<RecordedDeposit>> {
    return listDeposits(this.#actor(), query);
  }

  /** The text of a CSV file that lists every deposit, oldest first. */
  async exportCsv(): Promise<string> {
    const deposits = await allItems((query) => this.deposits(query));
    const { depositsCsv } = await import('./spreadsheets.ts');
    return depositsCsv(deposits.reverse(), await readFacts(this.#actor().enclave));
  }

  /** Returns the codes. Whoever holds one can redeem it. */
  async gift(order: GiftOrder & WriteOptions): Promise<string[] & Repeatable> {
    return issueGifts(this.#actor(), order);
  }

  async gifts(query: PageQuery = {}): Promise<Page<RecordedGift>> {
    return listGifts(this.#actor(), query);
  }

  /** What she may still issue this calendar month without the committee, or null if nothing caps her. */
  async allowance(): Promise<{ limit: number; left: number } | null> {
    return readAllowance(this.#actor());
  }

  /** Takes back an unspent deposit, with those of its months that have not passed, or an unspent gift code. */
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
    const refunds = (await this.#receipts())
      .filter(({ kind }) => kind === 'refund')
      .map(({ account, name, amount, at }) => ({ account, name, amount, acceptedAt: at }));
    return refunds.sort((a, b) => a.acceptedAt.localeCompare(b.acceptedAt)).reverse();
  }

  async withdrawRefund(account: string): Promise<void> {
    await this.#actor().enclave.write(actions.offerRefund, { account });
  }

  /** What the library owes its members in all, and how that comes about. */
  async totals(): Promise<Totals> {
    return totalsOf(await this.#records());
  }

  /** The text of a CSV file with all the money that moved in a calendar month in UTC, such as "2027-01". */
  async report(month: string): Promise<string> {
    checkReportMonth(month);
    const [records, facts, { reportCsv }] = await Promise.all([
      this.#records(),
      readFacts(this.#actor().enclave),
      import('./spreadsheets.ts'),
    ]);
    return reportCsv(bookingsOf(records, month), facts);
  }

  /** The refunds, disputes and uncredited payments that the steward has reported, newest first. */
  async incidents(): Promise<Incident[]> {
    return listIncidents(this.#actor());
  }

  /** Marks it as dealt with. To take its payment back, `void` its deposit first. */
  async settleIncident(id: string): Promise<void> {
    await this.#actor().enclave.write(actions.settleIncident, { id: parseId('an incident', id) });
  }

  async #receipts(): Promise<MemberReceipt[]> {
    const { enclave } = this.#actor();
    const members = await readRoll(enclave);
    // Read second, so that no receipt names a later seller.
    const facts = await readStoredFacts(enclave);
    return members.flatMap((member) =>
      receiptsOf(member, facts).map((receipt) => ({
        ...receipt,
        account: member.account,
        name: member.name,
      })),
    );
  }

  /** Spending is read first, so that none is counted without the money that paid for it. */
  async #records(): Promise<MoneyRecords> {
    const receipts = await this.#receipts();
    const [deposits, gifts] = await Promise.all([
      allItems((query) => this.deposits(query)),
      allItems((query) => this.gifts(query)),
    ]);
    return { deposits: deposits.reverse(), gifts: gifts.reverse(), receipts };
  }
}
