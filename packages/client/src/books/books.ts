import type { BookFile } from '@rainforest/ebook';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import type { Actor } from '../actor.ts';
import { addBooks, type AddOptions, type AddResult } from './add.ts';
import { type BookChanges, rekeyBook, type RekeyOptions, updateBook } from './curate.ts';
import type { ImportOptions, ImportReport } from './import.ts';
import type { BulkEdit, BulkEditOptions, BulkEditResult } from './update-many.ts';

/** What a librarian does with books. */
export class Books {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** One file's fault does not stop the others. A file that the library has is not sent again. */
  async add(files: BookFile[], options: AddOptions = {}): Promise<AddResult[]> {
    return addBooks(this.#actor(), files, options);
  }

  /** Adds or corrects the book that each row of a CSV file names. docs/using/importing.md has the format. */
  async import(csv: ByteSource, options: ImportOptions): Promise<ImportReport> {
    return (await import('./import.ts')).importCatalogue(this.#actor(), csv, options);
  }

  /** What is left out stays as it is. */
  async update(id: string, changes: BookChanges): Promise<void> {
    return updateBook(this.#actor(), id, changes);
  }

  /** Makes one edit to many books, and says what became of each. The same call again changes nothing twice. */
  async updateMany(ids: string[], edit: BulkEdit, options: BulkEditOptions = {}): Promise<BulkEditResult[]> {
    return (await import('./update-many.ts')).updateBooks(this.#actor(), ids, edit, options);
  }

  /** Takes a book out of the catalogue and the store. Adding its file again brings it back, with the same id. */
  async withdraw(id: string): Promise<void> {
    await this.#actor().enclave.write(actions.withdrawBook, { id });
  }

  /** Encrypts a book again under a new key, for when the old one has leaked. */
  async rekey(id: string, options: RekeyOptions = {}): Promise<void> {
    return rekeyBook(this.#actor(), id, options);
  }
}
