import {
  type Book,
  type ByteSource,
  type Library,
  type OpenOptions,
  RainforestError,
} from '@rainforest/client';
import { saveBook } from '@rainforest/client/node';
import { hasCode } from '@rainforest/protocol/errors';
import { formatOfName } from '@rainforest/protocol/formats';
import type { Command } from 'commander';
import { bookFormat, Context, verb } from '../context.ts';
import { percent, showProgress } from '../output.ts';
import { describeBook } from './books.ts';

const PAGE_SIZE = 200;

type GetOptions = Pick<OpenOptions, 'format' | 'openly' | 'update'> & { out: string };

export function addReadingVerbs(program: Command): void {
  verb(program, 'books', 'list the catalogue', 'rainforest books --search "melville whale"')
    .option('--search <WORDS>', 'in titles, names, series and subjects')
    .option('--openly', 'send the words to the server, as a guest does')
    .action(async ({ search, openly }: { search?: string; openly?: boolean }, command: Command) => {
      const context = new Context(command);
      const isMember = !openly && (await context.profile.owner());
      const books = await allBooks(isMember ? await ownCatalogue(context) : context.library, search);
      const lines = books.map((book) => `${describeBook(book)}  [${book.formats.join(', ')}]`);
      context.print(books, books.length ? lines : ['No books.']);
    });

  verb(
    program,
    'get <ID>',
    'download and decrypt a book, without telling the library which (subscriber or librarian)',
    'rainforest get ID --out book.epub',
  )
    .requiredOption('--out <FILE>', 'where to save it')
    .option('--format <FORMAT>', 'which of the title’s files, such as pdf', bookFormat)
    .option('--openly', 'tell the library which book; a file over 64 MiB and a guest need this')
    .option('--update', 'fetch the file again if the library has replaced it')
    .action(async (id: string, options: GetOptions, command: Command) => {
      const context = new Context(command);
      const isGuest = options.openly && !(await context.profile.owner());
      const book = await (isGuest
        ? context.library.openFreeBook(id, options)
        : openAsMember(context, id, options));
      await saveBook(book, options.out, (bytes) => {
        showProgress(`Saving: ${percent(bytes, book.size)}`);
      });
      context.print({ file: options.out }, [`Saved ${options.out}.`]);
    });
}

/** Never falls back to the server's search, which a server could bring about to learn the words. */
async function ownCatalogue({ profile }: Context): Promise<Pick<Library, 'books'>> {
  await profile.catalogue.refresh().catch((error: unknown) => {
    if (!hasCode(error, 'DAMAGED')) throw error;
    throw new RainforestError(
      'DAMAGED',
      `${error.message} If the profile is of another library, pass --openly.`,
    );
  });
  return profile.catalogue;
}

async function openAsMember(
  context: Context,
  id: string,
  { out, ...options }: GetOptions,
): Promise<ByteSource> {
  const session = await context.unlock();
  const onProgress = (done: number, total: number): void => {
    showProgress(`Fetching: ${percent(done, total)}`);
  };
  const book = await session.openBook(id, { ...options, onProgress }).catch((error: unknown) => {
    if (!hasCode(error, 'TOO_LARGE') || options.openly) throw error;
    throw new RainforestError('TOO_LARGE', `${error.message} The option for that is --openly.`);
  });
  if (book.isOutdated)
    context.notice(
      { outdated: true },
      'This is the copy that the profile keeps. The library has replaced the file, and --update fetches the new one.',
    );
  if ((formatOfName(out) ?? book.format) !== book.format)
    context.notice(
      { format: book.format },
      `The file’s format is ${book.format}. --format chooses another, if the title has one.`,
    );
  return book;
}

async function allBooks(catalogue: Pick<Library, 'books'>, search?: string): Promise<Book[]> {
  const books: Book[] = [];
  let after: string | undefined;
  do {
    const page = await catalogue.books({ search, first: PAGE_SIZE, after });
    books.push(...page.books);
    after = page.next ?? undefined;
  } while (after);
  return books;
}
