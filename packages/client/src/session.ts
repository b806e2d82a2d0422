import { actions } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { changeAlgorithm } from './accounts/algorithm-change.ts';
import type { AccountAlgorithm } from './accounts/algorithms.ts';
import { createLink, type DeviceLink } from './accounts/device-link.ts';
import type { RefundOffer } from './accounts/member.ts';
import { readStatus, type Status } from './accounts/status.ts';
import type { LostAnswer } from './actions/lost-answer.ts';
import type { Repeatable, WriteOptions } from './actions/wish.ts';
import type { Actor } from './actor.ts';
import { redeemGift } from './billing/gifts.ts';
import { readReceipts, type Receipt } from './billing/receipts.ts';
import { acceptRefund, declineRefund } from './billing/refund.ts';
import { subscribe, type SubscribeOptions, type Subscription } from './billing/subscribe.ts';
import { Books } from './books/books.ts';
import { Cards } from './cards/cards.ts';
import type { Catalogue } from './catalogue/device-catalogue.ts';
import {
  openBook,
  type OpenedBook,
  type OpeningPlan,
  type OpenOptions,
  planOpening,
} from './books/opening.ts';
import { Committee } from './committee/committee.ts';
import { DeviceNotes } from './device-notes.ts';
import { Lists } from './lists.ts';
import { erasingReading, Reading } from './reading/reading.ts';
import { moveShelves } from './rotation/move-shelves.ts';
import {
  planRotation,
  rotate,
  type RotateOptions,
  type Rotation,
  type RotationPlan,
} from './rotation/rotate.ts';
import { ApiKeys } from './services/api-keys.ts';
import { Members } from './staff/members.ts';
import { amendRetired, type SettingsChanges, updateSettings } from './staff/settings.ts';
import { changeOwedKeys } from './staff/shutting-out.ts';
import { Stewardship } from './staff/stewardship.ts';
import { Treasury } from './staff/treasury.ts';
import { Statements } from './statements/statements.ts';

/** A member whose keys are unlocked. `Profile` makes one. */
export class Session {
  readonly account: string;
  readonly books = new Books(() => this.#actor);
  readonly lists = new Lists(() => this.#actor);
  readonly apiKeys = new ApiKeys(() => this.#actor);
  readonly members = new Members(() => this.#actor);
  readonly treasury = new Treasury(() => this.#actor);
  readonly cards = new Cards(() => this.#actor);
  readonly statements = new Statements(() => this.#actor);
  readonly committee = new Committee(() => this.#actor);
  readonly steward = new Stewardship(() => this.#actor);
  readonly reading = new Reading(() => this.#actor);
  readonly deviceNotes = new DeviceNotes(() => this.#actor);
  /** Her profile's, so it still answers once she has locked. */
  readonly catalogue: Catalogue;
  #unlocked: Actor | undefined;

  /** @internal */
  constructor(actor: Actor) {
    this.account = actor.account;
    this.catalogue = actor.catalogue;
    this.#unlocked = actor;
  }

  get #actor(): Actor {
    if (!this.#unlocked) throw new RainforestError('FORBIDDEN', 'The profile is locked. Unlock it first.');
    return this.#unlocked;
  }

  /** The seed of all her keys, for `Profile.resume`. Never store it in the clear. */
  exportSecret(): Uint8Array {
    return Uint8Array.from(this.#actor.keys.seed);
  }

  /** Wipes the keys. Books that are open stop too. */
  lock(): void {
    this.#unlocked?.keys.wipe();
    this.#unlocked?.pass.drop();
    this.#unlocked = undefined;
  }

  async status(): Promise<Status> {
    return readStatus(this.#actor);
  }

  /** Pays with a zero-knowledge proof. A subscriber extends. */
  async subscribe(options: SubscribeOptions = {}): Promise<Subscription> {
    return subscribe(this.#actor, options);
  }

  /** Adds a gift code's amount to her balance. */
  async redeem(code: string, options: WriteOptions = {}): Promise<Status & Repeatable> {
    return redeemGift(this.#actor, code, options);
  }

  /** Takes the offer in `status().refund` out of her balance, if it is still for this amount. */
  async acceptRefund(amount: number, options: WriteOptions = {}): Promise<Status & Repeatable> {
    return acceptRefund(this.#actor, amount, options);
  }

  /** Refused if nothing is on offer. Give the `status().refund` that she saw, and no other offer is declined. */
  async declineRefund(seen?: RefundOffer): Promise<void> {
    return declineRefund(this.#actor, seen);
  }

  /**
   * Asks the ledger how each write ended whose outcome never reached its caller on this device. After that, an equal
   * call is a new write. Each is listed until it is dismissed.
   */
  async lostAnswers(): Promise<LostAnswer[]> {
    return this.#actor.journal.lostAnswers();
  }

  async dismissLostAnswer(id: string): Promise<void> {
    return this.#actor.journal.dismiss(id);
  }

  /** Newest first, with her latest 500 deposits. */
  async receipts(): Promise<Receipt[]> {
    return readReceipts(this.#actor);
  }

  /** Moves her account to another signature algorithm. Her phrase and her other devices go on working. */
  async changeAlgorithm(algorithm: AccountAlgorithm): Promise<Status> {
    await changeAlgorithm(this.#actor, algorithm);
    return this.status();
  }

  /** For good: her name and notes are erased, and her balance and months are lost. The last librarian cannot. */
  async closeAccount(): Promise<void> {
    await erasingReading(this.#actor, () => this.#actor.enclave.write(actions.closeAccount, {}));
  }

  /**
   * For a subscriber or a librarian, or for any member if the title is free. The first opening fetches the whole file
   * without telling the server which it is, and keeps it. Later ones come from the device, even with no connection.
   */
  async openBook(id: string, options: OpenOptions = {}): Promise<OpenedBook> {
    return openBook(this.#actor, id, options);
  }

  /** What `openBook` would do. It causes no request that depends on the book. */
  async planOpening(id: string, { format }: Pick<OpenOptions, 'format'> = {}): Promise<OpeningPlan> {
    return planOpening(this.#actor, id, format);
  }

  /** Asks for her access to the books, so that no opening has to. Unlocking does it too. It does not fail. */
  async prepareReading(): Promise<void> {
    return this.#actor.pass.prepare();
  }

  /** Whoever has the link's code can bring this account to one device, with `claimLink`. */
  async linkDevice(): Promise<DeviceLink> {
    return createLink(this.#actor);
  }

  /** For a librarian. What is left out stays as it is. */
  async updateSettings(changes: SettingsChanges): Promise<void> {
    return updateSettings(this.#actor, changes);
  }

  /** For a librarian. One that is left out is allowed again. Given the list that she saw, only the difference counts. */
  async retireAlgorithms(retired: AccountAlgorithm[], from?: AccountAlgorithm[]): Promise<void> {
    await this.#actor.enclave.write(actions.retireAlgorithms, await amendRetired(this.#actor, retired, from));
  }

  /** For a librarian. */
  async rotationPlan(): Promise<RotationPlan> {
    return planRotation(this.#actor);
  }

  /** For a librarian. An interrupted rotation is finished in place of a new month. */
  async rotate(options: RotateOptions = {}): Promise<Rotation & Repeatable> {
    return rotate(this.#actor, options);
  }

  /** Replaces the keys that someone who was shut out still has, as far as her roles allow. */
  async changeOwedKeys({ onProgress }: Pick<RotateOptions, 'onProgress'> = {}): Promise<void> {
    return changeOwedKeys(this.#actor, onProgress);
  }

  /** For a librarian. Moves the shelves that lag, if there are any, and starts nothing new. */
  async finishRotation({ onProgress }: Pick<RotateOptions, 'onProgress'> = {}): Promise<void> {
    await moveShelves(this.#actor, onProgress);
  }
}
