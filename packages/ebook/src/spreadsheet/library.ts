// Finds the books that Calibre's catalogue lists among the folders of its library.
import type { BookDetails } from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import { FORMAT_NAMES } from '@rainforest/protocol/formats';
import { type Description, readDescription } from '../calibre/description.ts';
import { folderOf, formatByName, isOpf, NUMBERED_FOLDER, ownName, type Title } from '../folders/index.ts';
import type { BookFile } from '../types.ts';
import type { Whereabouts } from './calibre.ts';

const COMPARED_LETTERS = 3000;

interface Book {
  title: Title<BookFile>;
  folder: string;
  uuid?: string;
  details: Partial<BookDetails>;
}

type Finder = (
  where: Whereabouts,
  details: Partial<BookDetails>,
) => { title: Title<BookFile>; said: Description };

const lettersOf = (text = ''): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** From the surest to the least sure, since a catalogue has only the columns that were ticked. */
function keysOf(
  uuid: string | undefined,
  folder: string,
  id: string | undefined,
  { title, creators }: Partial<BookDetails>,
): string[] {
  const keys = { uuid, folder, id, work: title && creators && title + creators.join(), title };
  return Object.entries(keys).flatMap(([kind, key]) => (lettersOf(key) ? `${kind} ${lettersOf(key)}` : []));
}

export async function bookFinder(titles: Title<BookFile>[]): Promise<Finder> {
  const books = new Map<string, Book[]>();
  for (const title of titles) {
    const folder = folderOf(title.files[0]?.name ?? '');
    const [, name, id] = NUMBERED_FOLDER.exec(ownName(folder)) ?? [];
    // A file that cannot be read fails its own row later.
    const described = await readDescription(title.sidecars.filter(isOpf)).catch(() => undefined);
    const book = { title, folder, uuid: described?.uuid, details: described?.details ?? {} };
    if (id === undefined && !title.sidecars.some(isOpf)) continue;
    for (const key of keysOf(book.uuid, id ? ownName(folder) : '', id, { title: name, ...book.details }))
      books.set(key, [...(books.get(key) ?? []), book]);
  }
  if (books.size === 0) {
    throw new RainforestError(
      'NOT_FOUND',
      'The file has no column named "file", so it was taken for Calibre’s catalogue, but its library was not found. Give the library’s folder with it.',
    );
  }

  return ({ uuid: given, id, cover, formats }, details) => {
    const uuid = given.toLowerCase() || undefined;
    const folder = `${cover}/${formats}`.split(/[/\\]/).findLast((name) => NUMBERED_FOLDER.test(name)) ?? '';
    const [book, other] =
      keysOf(uuid, folder, id, details)
        .map((key) => books.get(key)?.filter((book) => !uuid || !book.uuid || book.uuid === uuid) ?? [])
        .find(({ length }) => length > 0) ?? [];
    const name = details.title ? `“${details.title}”` : 'this book';
    if (!book) throw new RainforestError('NOT_FOUND', `The Calibre library has no file for ${name}.`);
    if (other)
      throw new RainforestError(
        'BAD_INPUT',
        `Both "${book.folder}" and "${other.folder}" could hold ${name}.`,
      );

    const listed = formats.toUpperCase().split(/[\s,]+/);
    const held = book.title.files.map(formatByName);
    const lacking = FORMAT_NAMES.filter((format) => listed.includes(format) && !held.includes(format));
    const warnings = lacking.map((format) => `The catalogue lists a ${format} file that its folder lacks.`);
    // The catalogue has the description in Markdown, and the package document has the same words without the marks.
    const { description } = book.details;
    const isRetold =
      details.description && description && wordsOf(details.description) === wordsOf(description);
    return {
      title: book.title,
      said: { uuid, details: { ...details, ...(isRetold && { description }) }, warnings },
    };
  };
}

/** Of its start alone, since the two may have been cut at different places. */
const wordsOf = (markdown: string): string =>
  lettersOf(markdown.replace(/\]\([^()]*\)/g, '')).slice(0, COMPARED_LETTERS);
