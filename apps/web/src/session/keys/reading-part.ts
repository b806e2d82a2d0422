import type {
  Book,
  BookRecord,
  BookSummary,
  Mark,
  NotedBook,
  Position,
  ReadingOverview,
} from '@rainforest/client';
import { type BoxName, loadShelfOpener, type Reading } from '@rainforest/client/device';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { proxy, type ProxyMarked } from 'comlink';
import { KeyringPart } from './keyring-part.ts';

/** Opening books, and what a reader keeps of them. */
export class ReadingPart extends KeyringPart {
  readonly #downloads = new Map<string, AbortController>();

  /** Loads the code that opens a shelf, and asks the library nothing. */
  prepare(): Promise<void> {
    return loadShelfOpener();
  }

  async openBook(id: string): Promise<ByteSource & ProxyMarked> {
    const book = await (await this.session()).openBook(id);
    return proxy({
      size: book.size,
      read: async (offset: number, length: number) => {
        await this.session();
        return book.read(offset, length);
      },
    });
  }

  async sync(only?: BoxName): Promise<void> {
    return (await this.#reading()).sync({ only });
  }

  async record(bookId: string): Promise<BookRecord> {
    return (await this.#reading()).record(bookId);
  }

  async overview(): Promise<ReadingOverview> {
    return (await this.#reading()).overview();
  }

  async notes(): Promise<NotedBook[]> {
    return (await this.#reading()).notes();
  }

  async savePosition(book: BookSummary, position: Position): Promise<void> {
    return (await this.#reading()).savePosition(book, position);
  }

  async forgetPosition(bookId: string): Promise<void> {
    return (await this.#reading()).forgetPosition(bookId);
  }

  async putMark(book: BookSummary, mark: Mark): Promise<void> {
    return (await this.#reading()).putMark(book, mark);
  }

  async removeMark(bookId: string, id: string): Promise<void> {
    return (await this.#reading()).removeMark(bookId, id);
  }

  async setListed(book: BookSummary, isListed: boolean): Promise<void> {
    const reading = await this.#reading();
    return isListed ? reading.addToList(book) : reading.removeFromList(book.id);
  }

  async kept(): Promise<Book[]> {
    return (await this.#reading()).kept();
  }

  async keep(bookId: string, onProgress: (bytesDone: number) => void): Promise<void> {
    const download = new AbortController();
    this.#downloads.set(bookId, download);
    try {
      await (await this.#reading()).keep(bookId, { onProgress, signal: download.signal });
    } catch (error) {
      if (!download.signal.aborted) throw error;
    } finally {
      this.#downloads.delete(bookId);
    }
  }

  /** Also ends a download that is under way. */
  async discard(bookId: string): Promise<void> {
    this.#downloads.get(bookId)?.abort();
    return (await this.#reading()).discard(bookId);
  }

  async #reading(): Promise<Reading> {
    return (await this.session()).reading;
  }
}
