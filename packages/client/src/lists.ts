import { actions } from '@rainforest/protocol/channel';
import type { Actor } from './actor.ts';

/** What is left out stays as it is, so two librarians can change one list at once. */
export interface ListChanges {
  /** Leave it out to make a list, which needs a name that no other has. */
  id?: string;
  name?: string;
  /** Books' ids. They go at the end, and those that the list has stay where they are. */
  add?: string[];
  remove?: string[];
  /** Puts or moves the books of `add` before this book, or with null to the end. */
  beforeBook?: string | null;
  /** Moves the list before this list, or with null to the end. */
  beforeList?: string | null;
}

/** On the ledger, an empty id stands for the end. */
const placeOf = (id?: string | null): string | undefined => (id === null ? '' : id);

/** What a librarian does with the home page's lists. `Library.lists` reads them. */
export class Lists {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Makes or changes a list, and returns its id. */
  async put({ beforeBook, beforeList, ...changes }: ListChanges): Promise<string> {
    const request = { ...changes, beforeBook: placeOf(beforeBook), beforeList: placeOf(beforeList) };
    return (await this.#actor().enclave.write(actions.putList, request)).id;
  }

  /** Its books stay in the library. */
  async remove(id: string): Promise<void> {
    await this.#actor().enclave.write(actions.removeList, { id });
  }
}
