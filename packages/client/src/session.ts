import { findMember, readStatus, setRoles, type StaffRoles } from './accounts/members.ts';
import type { Actor } from './actor.ts';
import { deposit, type DepositOrder } from './billing/deposit.ts';
import { subscribe } from './billing/subscribe.ts';
import { addBooks, type AddOptions } from './books/add.ts';
import { openBook } from './books/open.ts';
import type { ByteSource } from './bytes.ts';
import { RainforestError } from './errors.ts';
import { planRotation, rotate, type RotateOptions } from './rotation/rotate.ts';
import type { AddResult, BookFile, Deposit, Member, Rotation, RotationPlan, Status } from './types.ts';

/** A member whose keys are unlocked. `Profile` makes one. */
export class Session {
  readonly account: string;
  #unlocked: Actor | undefined;

  constructor(actor: Actor) {
    this.account = actor.account;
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
  async subscribe({ months = 1 }: { months?: number } = {}): Promise<Status> {
    await subscribe(this.#actor, months);
    return this.status();
  }

  /** For staff. */
  async findMember(account: string): Promise<Member> {
    return findMember(this.#actor, account);
  }

  /** For a treasurer. */
  async deposit(order: DepositOrder): Promise<Deposit> {
    return deposit(this.#actor, order);
  }

  /** For a librarian. */
  async setRoles(account: string, roles: StaffRoles): Promise<void> {
    return setRoles(this.#actor, account, roles);
  }

  /** For a librarian. One file's fault does not stop the others. */
  async addBooks(files: BookFile[], options: AddOptions = {}): Promise<AddResult[]> {
    return addBooks(this.#actor, files, options);
  }

  /** For a subscriber or a librarian. Only the ranges that are read are fetched and decrypted. */
  async openBook(id: string): Promise<ByteSource> {
    return openBook(this.#actor, id);
  }

  /** For a librarian. */
  async rotationPlan(): Promise<RotationPlan> {
    return planRotation(this.#actor);
  }

  /** For a librarian. Finishes an interrupted rotation, if there is one, and otherwise makes a new one. */
  async rotate(options: RotateOptions = {}): Promise<Rotation> {
    return rotate(this.#actor, options);
  }
}
