import type { Actor } from '../actor.ts';
import type { AddResult, BookFile } from '../types.ts';
import { addBooks, type AddOptions } from './add.ts';

/** What a librarian does with books. */
export class Books {
  readonly #actor: () => Actor;

  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** One file's fault does not stop the others. */
  async add(files: BookFile[], options: AddOptions = {}): Promise<AddResult[]> {
    return addBooks(this.#actor(), files, options);
  }
}
