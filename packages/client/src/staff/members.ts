import { utf8 } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import type * as wire from '@rainforest/protocol/messages';
import {
  checkMemberNumber,
  type Invitation,
  invite,
  type Invitee,
  type ListedInvitation,
  listInvitations,
} from '../accounts/invitation.ts';
import { type Member, toMember } from '../accounts/member.ts';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { checkMonths, monthsInWords } from '../billing/months.ts';
import { type Receipt, receiptsOf } from '../billing/receipts.ts';
import { treasuryKeyFor } from '../billing/treasury-state.ts';
import { readFacts, readStoredFacts } from '../facts.ts';
import { digitsOf, parseId } from '../ids.ts';
import { cursorOf, everyItem, nextOf, type Page, type PageQuery } from './cursor.ts';
import type { InvitedRow } from './invitation-plan.ts';
import { type MemberQuery, memberSearch } from './member-search.ts';
import { type Overview, overviewOf } from './overview.ts';
import { roleChanges, type StaffRoles } from './roles.ts';
import { readRoll } from './roll.ts';
import { changeKeysAfter } from './shutting-out.ts';

/** Something that staff did. */
export interface LogEntry {
  at: string;
  /** docs/specifications/library.md lists the events, and what the fields below hold for each. */
  event: string;
  staff: string;
  staffName: string;
  /** The steward did it, and has no name. */
  bySteward: boolean;
  account: string;
  accountName: string;
  text: string;
  count: number;
}

/** Any of the staff may look. Only a librarian may change anything. */
export class Members {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Spaces and dashes in the number do not matter. */
  async find(account: string, { evenIfClosed = false } = {}): Promise<Member> {
    return toMember(await this.#find(account, evenIfClosed));
  }

  /** Closed accounts too, in no particular order. */
  async list(): Promise<Member[]> {
    return (await readRoll(this.#actor().enclave)).map(toMember);
  }

  /** In order of name. */
  async search(query: MemberQuery = {}): Promise<Member[]> {
    const [members, { month }] = await Promise.all([this.list(), readFacts(this.#actor().enclave)]);
    return memberSearch(members, month)(query);
  }

  /** The text of a CSV file that lists every member, in order of joining. */
  async exportCsv(): Promise<string> {
    const [members, { month }, { membersCsv }] = await Promise.all([
      this.list(),
      readFacts(this.#actor().enclave),
      import('./spreadsheets.ts'),
    ]);
    return membersCsv(
      members.sort((a, b) => a.joinedAt.localeCompare(b.joinedAt)),
      month,
    );
  }

  /** Her payments, refunds and free or moved months, newest first. Her deposits are the treasury's to list. */
  async receipts(account: string): Promise<Receipt[]> {
    return receiptsOf(
      await this.#find(account, true),
      await readStoredFacts(this.#actor().enclave),
    ).reverse();
  }

  async overview(): Promise<Overview> {
    const { enclave } = this.#actor();
    const [members, { month }] = await Promise.all([readRoll(enclave), readFacts(enclave)]);
    return overviewOf(members, month);
  }

  /** What staff have done. */
  async log(query: PageQuery = {}): Promise<Page<LogEntry>> {
    const { entries, next } = await this.#actor().enclave.read(actions.getLog, { cursor: cursorOf(query) });
    const items = entries.map(
      ({ at, event, staff, staffName, bySteward, account, accountName, text, count }) => {
        return { at: isoTime(at), event, staff, staffName, bySteward, account, accountName, text, count };
      },
    );
    return { items, next: nextOf(next) };
  }

  /** Whether the currency is fixed by now. It asks the log, since a librarian cannot list deposits. */
  async hasRecordedMoney(): Promise<boolean> {
    for await (const { event } of everyItem((query) => this.log(query))) {
      if (['depositRecorded', 'depositsRecorded', 'giftsIssued'].includes(event)) return true;
    }
    return false;
  }

  /** A role that is left out stays as it is. */
  async setRoles(account: string, roles: Partial<StaffRoles>): Promise<void> {
    const treasuryKey = roles.treasurer ? await treasuryKeyFor(this.#actor(), account) : undefined;
    await this.#actor().enclave.write(actions.setRoles, { account, ...roleChanges(roles), treasuryKey });
    await changeKeysAfter(this.#actor(), 'The roles are saved');
  }

  /** Her downloads end at once, and the keys that she has are replaced. */
  async setSuspended(account: string, suspended: boolean): Promise<void> {
    await this.#actor().enclave.write(actions.setSuspended, { account, suspended });
    if (suspended) await changeKeysAfter(this.#actor(), 'The account is suspended');
  }

  async grantMonths(account: string, months = 1, options: WriteOptions = {}): Promise<Repeatable> {
    checkMonths(months, 'A grant');
    const purpose = {
      intent: ['grantMonths', digitsOf(account), months],
      what: () => `the grant of ${monthsInWords(months)} to account ${account}`,
    };
    return this.#actor().journal.run(purpose, options, async (wish) => {
      await wish.write(actions.grantMonths, { account, months });
      return { repeated: wish.repeated };
    });
  }

  /** Moves all that is left of a subscription, and returns how many months that is. `onRepeat` tells of a retry. */
  async moveMonths(from: string, to: string, options: WriteOptions = {}): Promise<number> {
    const purpose = {
      intent: ['moveMonths', digitsOf(from), digitsOf(to)],
      what: () => `the move of months from account ${from} to account ${to}`,
    };
    return this.#actor().journal.run(
      purpose,
      options,
      async (wish) => (await wish.write(actions.moveMonths, { from, to })).months,
    );
  }

  /** An empty number removes hers. */
  async setMemberNumber(account: string, memberNumber: string): Promise<void> {
    await this.#actor().enclave.write(actions.setMemberNumber, {
      account,
      memberNumber: checkMemberNumber(memberNumber),
    });
  }

  async invite(invitee: Invitee & WriteOptions = {}): Promise<Invitation & Repeatable> {
    return invite(this.#actor(), invitee);
  }

  /** For a librarian, newest first. */
  async invitations(): Promise<ListedInvitation[]> {
    return listInvitations(this.#actor().enclave);
  }

  /** Invites each row of a CSV file of names, member numbers and paid-until dates. Nobody is invited twice. */
  async importInvitations(csv: Uint8Array | string, { dryRun = false } = {}): Promise<InvitedRow[]> {
    const { importInvitations } = await import('./import-invitations.ts');
    return importInvitations(this.#actor(), typeof csv === 'string' ? utf8(csv) : csv, dryRun);
  }

  async withdrawInvitation(id: string): Promise<void> {
    await this.#actor().enclave.write(actions.withdrawInvitation, { id: parseId('an invitation', id, 32) });
  }

  async #find(account: string, evenIfClosed: boolean): Promise<wire.Member> {
    return present((await this.#actor().enclave.read(actions.findMember, { account, evenIfClosed })).member);
  }
}
