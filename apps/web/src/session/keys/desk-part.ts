import type {
  AcceptedRefund,
  AccountAlgorithm,
  ApiKey,
  Deposit,
  Invitation,
  LogEntry,
  Member,
  Overview,
  Page,
  Receipt,
  RecordedDeposit,
  RecordedGift,
  Repeatable,
  Rotation,
  RotationPlan,
  RotationProgress,
  SettingsChanges,
} from '@rainforest/client';
import {
  type DepositOrder,
  depositsCsv,
  type GiftOrder,
  membersCsv,
  type PageQuery,
  type StaffRoles,
} from '@rainforest/client/device';
import { ignoring } from '@rainforest/protocol/errors';
import { KeyringPart } from './keyring-part.ts';

type OnProgress = (progress: RotationProgress) => void;

async function* everyItem<Item>(read: (query: PageQuery) => Promise<Page<Item>>): AsyncGenerator<Item> {
  let after: string | null = null;
  do {
    const page: Page<Item> = await read({ after });
    yield* page.items;
    after = page.next;
  } while (after);
}

/** What staff do with members, money and keys. */
export class DeskPart extends KeyringPart {
  async overview(): Promise<Overview> {
    return (await this.session()).members.overview();
  }

  async log(after: string | null): Promise<Page<LogEntry>> {
    return (await this.session()).members.log({ after });
  }

  async updateSettings(changes: SettingsChanges): Promise<void> {
    await (await this.session()).updateSettings(changes);
  }

  async retireAlgorithms(retired: AccountAlgorithm[], from: AccountAlgorithm[]): Promise<void> {
    await (await this.session()).retireAlgorithms(retired, from);
  }

  /** Asks the log, since a librarian who is no treasurer cannot list deposits. */
  async hasRecordedMoney(): Promise<boolean> {
    const { members } = await this.session();
    for await (const { event } of everyItem((query) => members.log(query))) {
      if (event === 'depositRecorded' || event === 'giftsIssued') return true;
    }
    return false;
  }

  async members(): Promise<Member[]> {
    return (await this.session()).members.list();
  }

  async findMember(account: string, options?: { evenIfClosed: boolean }): Promise<Member> {
    return (await this.session()).members.find(account, options);
  }

  async receiptsOf(account: string): Promise<Receipt[]> {
    return (await this.session()).members.receipts(account);
  }

  async setRoles(account: string, roles: Partial<StaffRoles>): Promise<void> {
    await (await this.session()).members.setRoles(account, roles);
  }

  async setSuspended(account: string, suspended: boolean): Promise<void> {
    await (await this.session()).members.setSuspended(account, suspended);
  }

  async grantMonths(account: string, months: number): Promise<Repeatable> {
    return (await this.session()).members.grantMonths(account, months);
  }

  async moveMonths(from: string, to: string): Promise<Repeatable & { months: number }> {
    let repeated = false;
    const onRepeat = (): void => {
      repeated = true;
    };
    const months = await (await this.session()).members.moveMonths(from, to, { onRepeat });
    return { months, repeated };
  }

  async invite(): Promise<Invitation & Repeatable> {
    return (await this.session()).members.invite();
  }

  async membersCsv(): Promise<string> {
    const session = await this.session();
    const [members, { month }] = await Promise.all([session.members.list(), session.status()]);
    return membersCsv(
      members.sort((a, b) => a.joinedAt.localeCompare(b.joinedAt)),
      month,
    );
  }

  async allowance(): Promise<{ limit: number; left: number } | null> {
    return (await this.session()).treasury.allowance();
  }

  async deposit(order: DepositOrder): Promise<Deposit> {
    return (await this.session()).treasury.deposit(order);
  }

  async deposits(after: string | null): Promise<Page<RecordedDeposit>> {
    return (await this.session()).treasury.deposits({ after });
  }

  async depositsCsv(): Promise<string> {
    const session = await this.session();
    const deposits: RecordedDeposit[] = [];
    for await (const deposit of everyItem((query) => session.treasury.deposits(query)))
      deposits.push(deposit);
    return depositsCsv(deposits.reverse(), (await session.status()).library);
  }

  async gift(order: GiftOrder): Promise<Repeatable & { codes: string[] }> {
    const codes = await (await this.session()).treasury.gift(order);
    return { codes, repeated: codes.repeated };
  }

  async gifts(after: string | null): Promise<Page<RecordedGift>> {
    return (await this.session()).treasury.gifts({ after });
  }

  async void(id: string): Promise<void> {
    await (await this.session()).treasury.void(id);
  }

  async offerRefund(account: string, amount: number): Promise<Repeatable> {
    return (await this.session()).treasury.offerRefund(account, amount);
  }

  async refunds(): Promise<AcceptedRefund[]> {
    return (await this.session()).treasury.refunds();
  }

  /** Voids every gift code that a treasurer who was shut out could read, and returns how many. */
  async voidExposedGifts(): Promise<number> {
    const { treasury } = await this.session();
    let voided = 0;
    for await (const { id, exposed } of everyItem((query) => treasury.gifts(query))) {
      // One that was redeemed meanwhile is past voiding.
      if (exposed) voided += (await treasury.void(id).then(() => 1, ignoring('CONFLICT'))) ?? 0;
    }
    return voided;
  }

  async changeOwedKeys(): Promise<void> {
    await (await this.session()).changeOwedKeys();
  }

  async withdrawRefund(account: string): Promise<void> {
    await (await this.session()).treasury.withdrawRefund(account);
  }

  async apiKeys(): Promise<ApiKey[]> {
    return (await this.session()).apiKeys.list();
  }

  async createApiKey(name: string): Promise<ApiKey & Repeatable & { key: string }> {
    return (await this.session()).apiKeys.create(name);
  }

  async revokeApiKey(id: string): Promise<void> {
    await (await this.session()).apiKeys.revoke(id);
  }

  async rotationPlan(): Promise<RotationPlan> {
    return (await this.session()).rotationPlan();
  }

  async rotate(
    choice: { sameMonth: boolean; month: number; early: boolean },
    onProgress: OnProgress,
  ): Promise<Rotation> {
    return (await this.session()).rotate({ ...choice, onProgress });
  }

  async finishRotation(onProgress: OnProgress): Promise<void> {
    await (await this.session()).finishRotation({ onProgress });
  }
}
