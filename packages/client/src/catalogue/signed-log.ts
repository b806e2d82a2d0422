// Fetches the log of changes, in pages that the enclave has signed.
import { fromBinary } from '@bufbuild/protobuf';
import { type Change, toChange } from '@rainforest/catalogue';
import { actions, Enclave, openNotice, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { CataloguePageSchema } from '@rainforest/protocol/messages';
import type { PinnedLibrary } from '../accounts/vault.ts';
import type { Server } from '../server.ts';

/** A title's record, or only its id if a later entry has the record. */
export type Entry = Change | string;

export interface LogPage {
  before: string;
  after: string;
  isFull: boolean;
  entries: Entry[];
}

export class SignedLog {
  readonly #server: Server;
  readonly #library: PinnedLibrary;
  #notaryKey: Uint8Array | undefined;

  constructor(server: Server, library: PinnedLibrary) {
    this.#server = server;
    this.#library = library;
  }

  /** All that follows an entry. Undefined if the ledger has no such entry, as after a restore. */
  async after(cursor: number, mark: string): Promise<LogPage[] | undefined> {
    const pages: LogPage[] = [];
    let coming: Promise<Uint8Array> | undefined = this.#download(cursor);
    const signer = { libraryId: this.#library.id, notaryKey: (this.#notaryKey ??= await this.#askForKey()) };
    while (coming) {
      const payload = await openNotice(signer, 'catalogue', await coming);
      const { start, before, after, isFull, entries } = fromBinary(CataloguePageSchema, payload);
      if (start !== cursor || before !== mark) return undefined;
      [cursor, mark] = [cursor + entries.length, after];
      coming = isFull ? this.#download(cursor) : undefined;
      const read = entries.map(({ state }) =>
        state.case === 'book' ? toChange(state.value) : present(state.value),
      );
      pages.push({ before, after, isFull, entries: read });
    }
    return pages;
  }

  async whole(): Promise<LogPage[]> {
    const pages = await this.after(0, '');
    if (pages) return pages;
    throw new RainforestError('UNAVAILABLE', 'The pages of the catalogue do not fit together. Try again.');
  }

  #download(cursor: number): Promise<Uint8Array> {
    const download = this.#server.request(`/changes/${cursor}`, { cache: 'no-store' });
    // Another failure may come before anything waits for this.
    download.catch(() => undefined);
    return download;
  }

  /** The request is signed by nobody. */
  async #askForKey(): Promise<Uint8Array> {
    return (await new Enclave(this.#server, this.#library).read(actions.getNotaryKey, {})).notaryKey;
  }
}
