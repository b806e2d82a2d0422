import type { OpenedBook, OpenOptions, Session } from '@rainforest/client';

const OPEN_MS = 5 * 60_000;

type Open = (id: string, options: OpenOptions, isContinued: boolean) => Promise<OpenedBook>;

/** Each opening asks the library whether she may read, so one for each range would tell it the file's size and her pace. */
export function bookOpener(session: Session): Open {
  const books = new Map<string, Promise<OpenedBook>>();
  return (id, options, isContinued) => {
    const key = JSON.stringify([id, options.format, options.openly, options.update]);
    const earlier = books.get(key);
    if (earlier && isContinued) return earlier;
    const book = session.openBook(id, options);
    const forget = (): void => {
      if (books.get(key) === book) books.delete(key);
    };
    books.set(key, book);
    book.then(() => setTimeout(forget, OPEN_MS).unref(), forget);
    return book;
  };
}
