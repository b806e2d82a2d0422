// Opens a book: from the device if it is kept there, or else by a private fetch, or openly if she asks for that.
import { type Book, fileOf, type TitleFile } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import type { BookFormat } from '@rainforest/protocol/formats';
import type { Actor } from '../actor.ts';
import { fetchBook } from '../catalogue.ts';
import type { FileLocation } from '../catalogue/types.ts';
import { openFreeBook } from '../free-books.ts';
import { unlessSilent } from '../patience.ts';
import { type KeptBook, KeptBooks } from '../reading/kept.ts';
import { openByRanges } from './by-ranges.ts';
import { changedCrowd, fetchAsSubscriber, fetchFree } from './private-fetch.ts';

const ATTEMPTS = 3;
/** The page asks before a larger fetch. */
const LARGE_FETCH = 25_000_000;

export interface OpenOptions {
  /** By default, the file that the id names, or else the title's first. */
  format?: BookFormat;
  /** Asks the server for the file by name, which tells it what she reads. A file over 64 MiB needs this. */
  openly?: boolean;
  /** Fetches the file if the library has replaced the one that is kept. The server can guess why she does. */
  update?: boolean;
  /** What she was shown. A fetch that has since become unhidden, or larger and over 25 MB, fails with CONFLICT. */
  plan?: OpeningPlan;
  /** In bytes received. A private fetch receives more than the file has. */
  onProgress?: (done: number, total: number) => void;
  /** Ends the fetch, and keeps nothing of it. */
  signal?: AbortSignal;
}

export interface OpenedBook extends ByteSource {
  /** Places and marks go by it. */
  fileId: string;
  /** Of these bytes. */
  contentId: string;
  format: BookFormat;
  /** It is a kept copy of a file that the library has since replaced. */
  isOutdated: boolean;
}

export interface OpeningPlan {
  /** It opens from the device. */
  isKept: boolean;
  /** The library has replaced the file that is kept. */
  isOutdated: boolean;
  /** How many titles a fetch could be for, as far as the server can tell. It is 0 for one that is too large to hide. */
  hiddenAmong: number;
  /** How many bytes a fetch of the present file receives. */
  fetchSize: number;
}

/** A file that she may read, and the way to its bytes. */
interface Route {
  book: Book;
  file: TitleFile;
  /** Its name, if the fetch is private. */
  crowd?: string;
  fetch: () => Promise<ByteSource>;
}

/** No request was made, and none follows until she has been asked. */
class Unagreed extends RainforestError {
  constructor() {
    super('CONFLICT', 'This book can no longer be fetched as planned. Open it again.');
  }
}

export async function planOpening(actor: Actor, id: string, format?: BookFormat): Promise<OpeningPlan> {
  const kept = await findKept(actor, id, format);
  if (kept && !kept.file) return { isKept: true, isOutdated: false, hiddenAmong: 0, fetchSize: 0 };
  const located = await actor.catalogue.locate(id, { format });
  const { book, file, crowd } = located;
  return {
    isKept: kept !== undefined,
    isOutdated: kept !== undefined && kept.copy.contentId !== file.contentId,
    hiddenAmong: await hiddenAmong(actor, located, book.free && !actor.pass.isHeld),
    fetchSize: crowd?.answerSize ?? file.size,
  };
}

/** Two formats of one title are hidden only among the titles that both crowds have. */
async function hiddenAmong(
  actor: Actor,
  { book, file, crowd }: FileLocation,
  isFreeOnly: boolean,
): Promise<number> {
  if (!crowd) return 0;
  const books = new KeptBooks(actor);
  const copies = await Promise.all(
    book.files.filter(({ id }) => id !== file.id).map(({ id }) => books.get(id)),
  );
  const fetched = copies.flatMap((copy) => copy?.fileId ?? []);
  return actor.catalogue.countAlike([file.id, ...fetched], isFreeOnly);
}

/** With `isPinned`, the file stays on the device until she discards it. */
export async function openBook(
  actor: Actor,
  id: string,
  options: OpenOptions,
  isPinned = false,
): Promise<OpenedBook> {
  const { format, openly, update, signal } = options;
  // Asked whatever the book, and whether or not it is free or kept.
  const refusal = refusalOf(actor);
  refusal.catch(() => undefined);
  const books = new KeptBooks(actor);
  const kept = openly || update ? undefined : await findKept(actor, id, format);
  if (kept) {
    const { book, file, copy } = kept;
    admit(book ?? copy, await unlessSilent(refusal));
    if (!isPinned || (await books.exclusively(copy.fileId, () => books.pin(copy.fileId), signal)))
      return opened(await books.open(copy), copy, file);
  }
  let crowd: string | undefined;
  for (let attempt = 1; ; attempt++) {
    const route = await (openly ? openRoute : privateRoute)(actor, id, options, refusal);
    // A server that rearranged the crowds between its refusals would find the one book that they share.
    if (route.crowd !== (crowd ??= route.crowd)) throw changedCrowd();
    try {
      return await books.exclusively(route.file.id, () => bring(books, route, options, isPinned), signal);
    } catch (error) {
      // A crowd that has changed is refused before any answer, and whatever the row.
      if (attempt === ATTEMPTS || error instanceof Unagreed || !hasCode(error, 'CONFLICT')) throw error;
    }
  }
}

async function bring(
  books: KeptBooks,
  { book, file, fetch }: Route,
  { openly, update, onProgress, signal }: OpenOptions,
  mustPin: boolean,
): Promise<OpenedBook> {
  const earlier = await books.get(file.id);
  if (earlier && (earlier.contentId === file.contentId || !update)) {
    if (mustPin) await books.pin(file.id);
    return opened(await books.open(earlier), earlier, file);
  }
  const source = await fetch();
  signal?.throwIfAborted();
  const unkept = opened(source, { ...file, fileId: file.id });
  if (openly && !mustPin && !earlier) return unkept;
  const isPinned = mustPin || earlier?.isPinned === true;
  const onStored = openly ? (bytes: number) => onProgress?.(bytes, file.size) : undefined;
  try {
    const copy = await books.put(book, file, source, { isPinned, signal, onStored });
    return opened(await books.open(copy), copy);
  } catch (error) {
    // A full device still reads what it has fetched.
    if (hasCode(error, 'TOO_LARGE') && !isPinned) return unkept;
    throw error;
  }
}

function opened(
  source: ByteSource,
  { fileId, contentId, format }: Pick<KeptBook, 'fileId' | 'contentId' | 'format'>,
  present?: TitleFile,
): OpenedBook {
  const isOutdated = present !== undefined && present.contentId !== contentId;
  return {
    size: source.size,
    read: (at, length) => source.read(at, length),
    fileId,
    contentId,
    format,
    isOutdated,
  };
}

/** `book` and `file` are the catalogue's, unless the device has none yet and cannot get it. A withdrawn book is refused. */
async function findKept(
  actor: Actor,
  id: string,
  format?: BookFormat,
): Promise<{ copy: KeptBook; book?: Book; file?: TitleFile } | undefined> {
  const books = new KeptBooks(actor);
  if (await books.isEmpty()) return undefined;
  const ofId = books.get(id).then((copy) => (format && copy?.format !== format ? undefined : copy));
  const locating = actor.catalogue.locate(id, { format }).catch(async (error: unknown) => {
    // A book that was never kept may be newer than the catalogue.
    if (hasCode(error, 'NOT_FOUND') && !(await ofId)) return undefined;
    throw error;
  });
  const [named, located] = await Promise.all([ofId, unlessSilent(locating)]);
  const copy = located && located.file.id !== id ? await books.get(located.file.id) : named;
  return copy && { ...located, copy };
}

/** Why she may not read, if she may not. A ticket that is current names neither her nor a book. */
async function refusalOf({ server, pass }: Actor): Promise<RainforestError | undefined> {
  try {
    await pass.use(({ headers }) => server.request('/ticket', { headers, cache: 'no-store' }));
    return undefined;
  } catch (error) {
    if (hasCode(error, 'NOT_SUBSCRIBED', 'SUSPENDED')) return error;
    throw error;
  }
}

function admit({ free }: Book, refusal: RainforestError | undefined): void {
  if (refusal && !free) throw refusal;
}

async function privateRoute(
  actor: Actor,
  id: string,
  { format, update, plan, onProgress, signal }: OpenOptions,
  asked: Promise<RainforestError | undefined>,
): Promise<Route> {
  await actor.catalogue.refresh();
  const located = await actor.catalogue.locate(id, { format });
  const { book, file, crowd } = located;
  const refusal = await asked;
  admit(book, refusal);
  async function fetch(): Promise<ByteSource> {
    if (!crowd)
      throw new RainforestError(
        'TOO_LARGE',
        'A file over 64 MiB cannot be hidden among others. Fetch it openly, if the library may know that you read it.',
      );
    if (plan) {
      // A plan to open a kept copy agrees to no fetch at all.
      const agreed = plan.isKept && !update ? undefined : plan;
      const isAlone = (await hiddenAmong(actor, located, refusal !== undefined)) <= 1;
      const isLarger = crowd.answerSize > Math.max(agreed?.fetchSize ?? 0, LARGE_FETCH);
      if (isLarger || (isAlone && agreed?.hiddenAmong !== 1)) throw new Unagreed();
    }
    const onReceived = (bytes: number): void => onProgress?.(bytes, crowd.answerSize);
    return (refusal ? fetchFree : fetchAsSubscriber)(actor, file, crowd, { signal, onReceived });
  }
  return { book, file, crowd: crowd?.name, fetch };
}

async function openRoute(
  actor: Actor,
  id: string,
  { format }: OpenOptions,
  asked: Promise<RainforestError | undefined>,
): Promise<Route> {
  const book = await fetchBook(actor.server, id);
  const file = fileOf(book, { id, format });
  if (!file) throw new RainforestError('NOT_FOUND', `That book has no ${format} file.`);
  const refusal = await asked;
  admit(book, refusal);
  return {
    book,
    file,
    fetch: () => (refusal ? openFreeBook(actor.server, file.id) : openByRanges(actor, file)),
  };
}
