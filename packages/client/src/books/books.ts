import type { BookFile, BookFormat } from '@rainforest/ebook';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import type { Actor } from '../actor.ts';
import { fetchBook } from '../catalogue.ts';
import { addBooks, type AddOptions, type AddResult } from './add.ts';
import { type BookChanges, updateBook } from './curate.ts';
import { putFile, type PutFileOptions, type PutFileResult, rekeyBook, type UploadOptions } from './files.ts';
import type { ImportOptions, ImportReport } from './import.ts';
import { toWireFormat } from './records.ts';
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

  /** Adds a format to a title, or replaces its file of that format. The same bytes again change nothing. */
  async putFile(id: string, file: BookFile, options: PutFileOptions = {}): Promise<PutFileResult> {
    return putFile(this.#actor(), id, file, options);
  }

  /** A title's only file cannot be removed. Withdraw the title instead. */
  async removeFile(
    id: string,
    format: BookFormat,
    { expectedContentId }: { expectedContentId?: string } = {},
  ): Promise<void> {
    await this.#actor().enclave.write(actions.removeFile, {
      id,
      format: toWireFormat(format),
      expectedContentId,
    });
  }

  /** The first title takes the others' files and ids, and the details that it lacks. No two may share a format. */
  async merge(id: string, otherIds: string[]): Promise<void> {
    await this.#actor().enclave.write(actions.mergeBooks, { id, otherIds });
  }

  /** Makes one file a title of its own, with the same details, and returns that title's id. */
  async split(id: string, format: BookFormat): Promise<string> {
    return (await this.#actor().enclave.write(actions.splitBook, { id, format: toWireFormat(format) })).id;
  }

  /** Takes a book out of the catalogue and the store. Adding its file again brings it back, with the same id. */
  async withdraw(id: string, { expectedContentIds }: { expectedContentIds?: string[] } = {}): Promise<void> {
    await this.#actor().enclave.write(actions.withdrawBook, { id, expectedContentIds });
  }

  /** Lets anyone read a title. Ending that also rekeys it, in one write, so a call that is cut short leaves it free. */
  async setFree(
    id: string,
    isFree: boolean,
    { expectedContentIds, ...options }: UploadOptions & { expectedContentIds?: string[] } = {},
  ): Promise<void> {
    const actor = this.#actor();
    if (isFree) await actor.enclave.write(actions.makeBookFree, { id, expectedContentIds });
    else if ((await fetchBook(actor.server, id)).free)
      await rekeyBook(actor, id, { ...options, endFree: true });
  }

  /** Encrypts each file of a title again under a new key, for when an old one has leaked. */
  async rekey(id: string, options: UploadOptions = {}): Promise<void> {
    return rekeyBook(this.#actor(), id, options);
  }
}
