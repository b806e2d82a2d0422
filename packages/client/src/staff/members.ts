import { invite } from '../accounts/invitation.ts';
import { toMember } from '../accounts/status.ts';
import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { checkMonths } from '../billing/months.ts';
import { receiptsOf } from '../billing/receipts.ts';
import { treasuryKeyFor } from '../billing/treasury-key.ts';
import type * as wire from '../gen/rainforest/library/v1/accounts_pb.ts';
import { isoTime } from '../iso-time.ts';
import type { Invitation, LogEntry, Member, Overview, Page, Receipt } from '../types.ts';
import { cursorOf, nextOf, type PageQuery } from './cursor.ts';
import { overviewOf } from './overview.ts';
import { readRoll } from './roll.ts';

export interface StaffRoles {
  librarian: boolean;
  treasurer: boolean;
}

/** Any of the staff may look. Only a librarian may change anything. */
export class Members {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Spaces and dashes in the number do not matter. */
  async find(account: string): Promise<Member> {
    return toMember(await this.#find(account));
  }

  /** Closed accounts too, in no particular order. */
  async list(): Promise<Member[]> {
    return (await readRoll(this.#actor().enclave)).map(toMember);
  }

  /** Her payments, refunds and free or moved months, newest first. Her deposits are the treasury's to list. */
  async receipts(account: string): Promise<Receipt[]> {
    return receiptsOf(await this.#find(account)).reverse();
  }

  async overview(): Promise<Overview> {
    const [members, { facts }] = await Promise.all([
      readRoll(this.#actor().enclave),
      this.#actor().enclave.read(actions.getStatus, {}),
    ]);
    return overviewOf(members, present(facts).month);
  }

  /** What staff have done. */
  async log(query: PageQuery = {}): Promise<Page<LogEntry>> {
    const { entries, next } = await this.#actor().enclave.read(actions.getLog, { cursor: cursorOf(query) });
    const items = entries.map(({ at, event, staff, staffName, account, accountName, text, count }) => {
      return { at: isoTime(at), event, staff, staffName, account, accountName, text, count };
    });
    return { items, next: nextOf(next) };
  }

  async setRoles(account: string, { librarian, treasurer }: StaffRoles): Promise<void> {
    const treasuryKey = treasurer ? await treasuryKeyFor(this.#actor(), account) : undefined;
    await this.#actor().enclave.write(actions.setRoles, { account, librarian, treasurer, treasuryKey });
  }

  /** She gets no more keys at once, and those that she has stop working at the next rotation. */
  async setSuspended(account: string, suspended: boolean): Promise<void> {
    await this.#actor().enclave.write(actions.setSuspended, { account, suspended });
  }

  async grantMonths(account: string, months = 1): Promise<void> {
    checkMonths(months, 'A grant');
    const { enclave, journal } = this.#actor();
    await journal.run(['grantMonths', account.replace(/\D/g, ''), months], (actionId) =>
      enclave.write(actions.grantMonths, { account, months }, actionId),
    );
  }

  /** Moves all that is left of a subscription, and returns how many months that is. */
  async moveMonths(from: string, to: string): Promise<number> {
    return (await this.#actor().enclave.write(actions.moveMonths, { from, to })).months;
  }

  async invite(): Promise<Invitation> {
    return invite(this.#actor());
  }

  async #find(account: string): Promise<wire.Member> {
    return present((await this.#actor().enclave.read(actions.findMember, { account })).member);
  }
}
