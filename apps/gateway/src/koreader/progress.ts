// Joins what KOReader reports of a document to her place in the file that it downloaded.
import type { Book, BookFormat, BookSummary, OpenedBook, Position, Session } from '@rainforest/client';
import type { SyncPace } from '../sync-pace.ts';
import { md5, partialMd5 } from './digests.ts';
import { type ChapterOutline, outlineOf } from './outline.ts';
import { type Layout, placeOf, progressOf } from './pointers.ts';

/** In the protocol's own names. */
export interface Report {
  document: string;
  progress: string;
  percentage: number;
  device: string;
  device_id: string;
  /** In seconds. */
  timestamp: number;
}

/** A document that an e-reader downloaded here. */
interface Joined {
  /** Its id is the file's. */
  book: BookSummary;
  format: BookFormat;
  contentId: string;
  /** Each device's last, latest first, with the place that it became. */
  reports: { report: Report; place: string }[];
  /** The place that an e-reader was last told of. */
  told?: string;
  /** Another file has the same name, so the name says nothing. */
  isShared?: boolean;
}

const MOST_DEVICES = 16;
const MOST_OTHER_DOCUMENTS = 1000;
/** KOReader and the page measure a book differently. */
const NEAR = 0.02;
const OUR_DEVICE = { device: 'Rainforest', device_id: 'rainforest' };

const NOTES = {
  joined: (document: string): string => `koreader-1/document/${document}`,
  outline: (contentId: string): string => `koreader-1/outline/${contentId}`,
  others: 'koreader-1/others',
};

export class Progress {
  readonly #session: Session;
  readonly #pace: SyncPace;

  constructor(session: Session, pace: SyncPace) {
    this.#session = session;
    this.#pace = pace;
  }

  /** KOReader will know the file by a sample of its bytes or by its name, as she has set it. */
  async join({ title, creators, coverUrl }: Book, file: OpenedBook, fileName: string): Promise<void> {
    const { deviceNotes } = this.#session;
    const { fileId, contentId, format } = file;
    if (format === 'EPUB') {
      await deviceNotes.update<ChapterOutline[]>(
        NOTES.outline(contentId),
        (known) => known ?? outlineOf(file),
      );
    }
    for (const document of [await partialMd5(file), md5(fileName)]) {
      await deviceNotes.update<Joined>(NOTES.joined(document), (known) => ({
        reports: [],
        ...(known?.contentId === contentId && known),
        book: { id: fileId, title, creators, coverUrl },
        format,
        contentId,
        isShared: known !== undefined && (known.isShared === true || known.book.id !== fileId),
      }));
    }
  }

  async save(report: Report): Promise<void> {
    const { deviceNotes } = this.#session;
    const joined = await deviceNotes.get<Joined>(NOTES.joined(report.document));
    if (joined && !joined.isShared) {
      await deviceNotes.update<Joined>(NOTES.joined(report.document), (now = joined) =>
        this.#move(now, report),
      );
      return;
    }
    await deviceNotes.update<Report[]>(NOTES.others, (others = []) =>
      [report, ...others.filter(({ document }) => document !== report.document)].slice(
        0,
        MOST_OTHER_DOCUMENTS,
      ),
    );
  }

  async latest(document: string): Promise<Report | undefined> {
    const { deviceNotes, reading } = this.#session;
    const joined = await deviceNotes.get<Joined>(NOTES.joined(document));
    if (!joined || joined.isShared)
      return (await deviceNotes.get<Report[]>(NOTES.others))?.find((each) => each.document === document);

    await this.#pace.catchUp();
    const { id } = joined.book;
    const [{ position }, { started }] = await Promise.all([reading.record(id), reading.overview()]);
    if (!position) return undefined;
    await deviceNotes.update<Joined>(NOTES.joined(document), (now = joined) => ({
      ...now,
      told: position.place,
    }));
    const own = joined.reports.find(({ place }) => place === position.place);
    if (own) return own.report;
    const progress = progressOf(await this.#layoutOf(joined), position, id);
    if (progress === undefined) return joined.reports[0]?.report;
    const timestamp = Math.floor(Date.parse(started.find((book) => book.id === id)?.readAt ?? '') / 1000);
    return { document, progress, percentage: position.progress, ...OUR_DEVICE, timestamp };
  }

  /** As on the page, a place that she has not read on from stays, and is offered. */
  async #move(joined: Joined, report: Report): Promise<Joined> {
    const { reading } = this.#session;
    const { book, contentId, reports, told } = joined;
    const last = reports.find((each) => each.report.device_id === report.device_id);
    const { position, otherPositions = [] } = await reading.record(book.id);
    // KOReader also reports when it merely closes or sleeps.
    if (position && last?.report.progress === report.progress) return joined;

    // The page opens a place that it cannot read at the same share of the book.
    const place =
      placeOf(await this.#layoutOf(joined), report.progress) ?? `koreader/${md5(report.progress)}`;
    const isLeft = (stored: Position): boolean =>
      stored.place === last?.place || (stored.place === told && report.percentage >= stored.progress - NEAR);
    const replacing = [position ?? [], otherPositions]
      .flat()
      .filter(isLeft)
      .map((stored) => stored.place);
    await reading.savePosition(book, { place, progress: report.percentage, contentId }, { replacing });
    this.#pace.noteChange();
    const others = reports.filter((each) => each !== last);
    return { ...joined, reports: [{ report, place }, ...others].slice(0, MOST_DEVICES) };
  }

  async #layoutOf({ format, contentId }: Joined): Promise<Layout> {
    const outline = await this.#session.deviceNotes.get<ChapterOutline[]>(NOTES.outline(contentId));
    return { format, contentId, outline: outline ?? [] };
  }
}
