import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import type { Proceedings } from './proceedings.ts';
import type { Change, CommitteeInfo, Proposal } from './types.ts';

/**
 * For the staff. A change that the policy guards is refused as NEEDS_APPROVAL, and is then proposed here.
 *
 *     const { id } = await ana.committee.propose({ kind: 'prices', price: 1200 });
 *     await ben.committee.approve(id);
 *     await ana.committee.advance(); // Each signer returns, until the proposal is done.
 */
export class Committee {
  readonly #actor: () => Actor;
  #proceedings: Promise<Proceedings> | undefined;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Null while the library has none. */
  async info(): Promise<CommitteeInfo | null> {
    return (await this.#load()).info();
  }

  /** All that are open and the latest 30 others, newest first. It takes no step. */
  async proposals(): Promise<Proposal[]> {
    return (await this.#load()).proposals();
  }

  async proposal(id: string): Promise<Proposal> {
    return (await this.#load()).proposal(id);
  }

  /** A proposer who sits on the committee also approves, and one whom a new committee names also joins it. */
  async propose(change: Change, options: WriteOptions = {}): Promise<Proposal & Repeatable> {
    return (await this.#load()).propose(change, options);
  }

  /** Does what the proposal's `yourTurn` says. For `compare`, give the fingerprint as the other members read it out. */
  async approve(id: string, { fingerprint }: { fingerprint?: string } = {}): Promise<Proposal> {
    return (await this.#load()).approve(id, fingerprint);
  }

  /** For good. It also takes an approval back, until this device has signed. */
  async decline(id: string): Promise<Proposal> {
    return (await this.#load()).decline(id);
  }

  /** For its proposer. */
  async withdraw(id: string): Promise<Proposal> {
    return (await this.#load()).withdraw(id);
  }

  /** Starts the signature again without members who approved and have not returned. Each member can do so once. */
  async goOnWithout(id: string, accounts: string[]): Promise<Proposal> {
    return (await this.#load()).goOnWithout(id, accounts);
  }

  /** Takes every step that needs no decision, and returns `proposals()`. Call it whenever the member is online. */
  async advance(): Promise<Proposal[]> {
    return (await this.#load()).advance();
  }

  /** The file that a proposal asks to sign, for a librarian to read first. The library keeps it for eight days. */
  async file(id: string): Promise<Uint8Array> {
    return (await this.#load()).file(id);
  }

  /** Readers never load this code. */
  #load(): Promise<Proceedings> {
    return (this.#proceedings ??= import('./proceedings.ts').then(
      ({ Proceedings }) => new Proceedings(this.#actor),
      (error: unknown) => {
        this.#proceedings = undefined;
        throw error;
      },
    ));
  }
}
