import { fromBinary } from '@bufbuild/protobuf';
import { actions, present, type Enclave } from '@rainforest/protocol/channel';
import { hasCode } from '@rainforest/protocol/errors';
import { AccessSchema, type MonthSeed } from '@rainforest/protocol/messages';
import { openParcel } from '@rainforest/protocol/stored';
import { base64urlnopad } from '@scure/base';
import type { Keys } from '../accounts/keys.ts';

/** What a subscriber holds for one generation. */
export interface Access {
  libraryId: string;
  notaryKey: Uint8Array;
  newest: MonthSeed;
  /** The newest, and the one before it while a shelf lags. */
  seeds: MonthSeed[];
  /** Shows the ticket, which names no account. */
  headers: { authorization: string };
}

/** Keeps a member's access until a rotation ends it, so that opening a book does not name her to anyone. */
export class Pass {
  readonly #enclave: Enclave;
  readonly #keys: Keys;
  #access: Access | undefined;
  #preparing: Promise<unknown> | undefined;

  constructor(enclave: Enclave, keys: Keys) {
    this.#enclave = enclave;
    this.#keys = keys;
  }

  get isHeld(): boolean {
    return this.#access !== undefined;
  }

  /** Asks ahead, so that the signed request does not come just before a fetch. A failure is left for `use` to report. */
  async prepare(): Promise<void> {
    await (this.#preparing = this.refresh().catch(() => undefined));
  }

  /** Asks the enclave, which answers from committed state. Whatever is encrypted for readers starts here. */
  async refresh(): Promise<Access> {
    const { libraryId } = this.#enclave;
    const { access, notaryKey } = await this.#enclave.read(actions.getAccess, {});
    const opened = await openParcel(this.#keys, { libraryId, purpose: 'access' }, access);
    const { seeds, ticket } = fromBinary(AccessSchema, opened);
    const headers = { authorization: `Ticket ${base64urlnopad.encode(ticket)}` };
    return (this.#access = { libraryId, notaryKey, newest: present(seeds[0]), seeds, headers });
  }

  /** Each change of keys, even one just after the last, gets her the new ticket or the enclave's reason for refusing it. */
  async use<T>(download: (access: Access) => Promise<T>): Promise<T> {
    await this.#preparing;
    let access = this.#access ?? (await this.refresh());
    for (let isAskedTwice = false; ;) {
      try {
        return await download(access);
      } catch (error) {
        if (!hasCode(error, 'NOT_SUBSCRIBED') || isAskedTwice) throw error;
        const refused = access.headers.authorization;
        this.#access = undefined;
        access = await this.refresh();
        isAskedTwice = access.headers.authorization === refused;
      }
    }
  }

  drop(): void {
    const wipe = (): void => {
      for (const { seed } of this.#access?.seeds ?? []) seed.fill(0);
      this.#access = undefined;
    };
    wipe();
    void this.#preparing?.then(wipe);
  }
}
