import { hex } from '@scure/base';
import { actions } from '../actions/enclave.ts';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { readAllowance } from '../billing/allowance.ts';
import { deposit, type DepositOrder } from '../billing/deposit.ts';
import { issueGifts, type GiftOrder } from '../billing/gifts.ts';
import { offerRefund } from '../billing/refund.ts';
import { openRecord, requireTreasuryKey } from '../billing/treasury-key.ts';
import { ignoring, RainforestError } from '../errors.ts';
import { DepositState } from '../gen/rainforest/library/v1/treasury_pb.ts';
import { isoTime } from '../iso-time.ts';
import type { Deposit, Page, RecordedDeposit, RecordedGift } from '../types.ts';
import { cursorOf, nextOf, type PageQuery } from './cursor.ts';

const STATES: Partial<Record<DepositState, RecordedDeposit['state']>> = {
  [DepositState.UNSPENT]: 'unspent',
  [DepositState.VOID]: 'void',
};

/** One that does not open is listed all the same, so that it can be voided. */
async function readRecord(
  ...record: Parameters<typeof openRecord>
): Promise<Pick<RecordedDeposit, 'amount' | 'reference' | 'readable'>> {
  const opened = await openRecord(...record).catch(ignoring('DAMAGED'));
  return { amount: 0, reference: '', ...opened, readable: opened !== undefined };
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

  async deposits(query: PageQuery = {}): Promise<Page<RecordedDeposit>> {
    return this.#list(query, false);
  }

  /** Returns the codes. Whoever holds one can redeem it. */
  async gift(order: GiftOrder & WriteOptions): Promise<string[] & Repeatable> {
    return issueGifts(this.#actor(), order);
  }

  async gifts(query: PageQuery = {}): Promise<Page<RecordedGift>> {
    const { items, next } = await this.#list(query, true);
    return {
      items: items.map(({ id, amount, readable, treasurer, issuedAt, state, reference: code }) => ({
        id,
        amount,
        readable,
        treasurer,
        issuedAt,
        state,
        code,
      })),
      next,
    };
  }

  /** What she may still issue this calendar month without the committee, or null if nothing caps her. */
  async allowance(): Promise<{ limit: number; left: number } | null> {
    return readAllowance(this.#actor());
  }

  /** Takes back an unspent deposit or gift code. */
  async void(id: string): Promise<void> {
    if (!/^[0-9a-f]{32}$/i.test(id)) {
      throw new RainforestError('BAD_INPUT', 'The id of a deposit or gift code has 32 hexadecimal digits.');
    }
    await this.#actor().enclave.write(actions.voidDeposit, { id: hex.decode(id) });
  }

  /** Replaces any earlier offer. Once she accepts, it has left her balance, and is paid to her by other means. */
  async offerRefund(account: string, amount: number, options: WriteOptions = {}): Promise<Repeatable> {
    return offerRefund(this.#actor(), account, amount, options);
  }

  async withdrawRefund(account: string): Promise<void> {
    await this.#actor().enclave.write(actions.offerRefund, { account });
  }

  async #list(query: PageQuery, gifts: boolean): Promise<Page<RecordedDeposit>> {
    const actor = this.#actor();
    const cursor = cursorOf(query);
    const [key, { deposits, next }] = await Promise.all([
      requireTreasuryKey(actor),
      actor.enclave.read(actions.listDeposits, { cursor, gifts }),
    ]);
    const items = deposits.map(async ({ id, account, name, treasurer, issuedAt, state, treasuryRecord }) => ({
      id: hex.encode(id),
      account,
      name,
      ...(await readRecord(key, id, treasuryRecord)),
      treasurer,
      issuedAt: isoTime(issuedAt),
      state: STATES[state] ?? 'spent',
    }));
    return { items: await Promise.all(items), next: nextOf(next) };
  }
}
