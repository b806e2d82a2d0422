import { RainforestError, type AddResult, type Book, type Library } from '@rainforest/client';
import type { Command } from 'commander';
import { findBooks, saveBook, type Found } from '../book-files.ts';
import { Context, verb } from '../context.ts';
import { count, showProgress } from '../output.ts';

const PAGE_SIZE = 200;

export function addBookVerbs(program: Command): void {
  verb(
    program,
    'add <PATH...>',
    'encrypt EPUB and PDF files, or folders of them, and add them (librarian)',
    'rainforest add ~/Books moby-dick.epub',
  ).action(async (paths: string[], _: unknown, command: Command) => {
    const context = new Context(command);
    const results = await add(context, (await Promise.all(paths.map(findBooks))).flat());
    context.print(results, results.map(describeResult));
    const [first, ...others] = results.filter((result) => 'error' in result);
    if (!first) return;
    const more = others.length
      ? ` ${count(others.length, 'other file was', 'other files were')} refused too.`
      : '';
    throw new RainforestError(first.error.code, `${first.file}: ${first.error.message}${more}`);
  });

  verb(program, 'books', 'list the catalogue', 'rainforest books --search "melville whale"')
    .option('--search <WORDS>', 'in titles, creators and subjects')
    .action(async ({ search }: { search?: string }, command: Command) => {
      const context = new Context(command);
      const books = await allBooks(context.library, search);
      context.print(books, books.length ? books.map(describeBook) : ['No books.']);
    });

  verb(
    program,
    'get <ID>',
    'download and decrypt a book (subscriber or librarian)',
    'rainforest get ID --out book.epub',
  )
    .requiredOption('--out <FILE>', 'where to save it')
    .action(async (id: string, { out }: { out: string }, command: Command) => {
      const context = new Context(command);
      const book = await (await context.unlock()).openBook(id);
      await saveBook(book, out, (bytes) => {
        showProgress(`Downloading: ${percent(bytes, book.size)}`);
      });
      context.print({ file: out }, [`Saved ${out}.`]);
    });
}

/** The results are in the order of what was found. */
async function add(context: Context, found: Found[]): Promise<AddResult[]> {
  const files = found.filter((entry) => 'read' in entry);
  const session = await context.unlock();
  const added = await session.books.add(files, {
    onProgress({ index, bytesDone, result }) {
      const file = files[index];
      if (file && !result)
        showProgress(`${index + 1} of ${files.length}, ${percent(bytesDone, file.size)}: ${file.name}`);
    },
  });
  let next = 0;
  return found.flatMap((entry) => ('read' in entry ? (added[next++] ?? []) : entry));
}

async function allBooks(library: Library, search?: string): Promise<Book[]> {
  const books: Book[] = [];
  let after: string | undefined;
  do {
    const page = await library.books({ search, first: PAGE_SIZE, after });
    books.push(...page.books);
    after = page.next ?? undefined;
  } while (after);
  return books;
}

const percent = (done: number, total: number): string => `${Math.floor((100 * done) / (total || 1))}%`;

function describeBook({ id, title, creators }: Pick<Book, 'id' | 'title' | 'creators'>): string {
  return `${id}  ${title}${creators.length ? `, by ${creators.join(' & ')}` : ''}`;
}

function describeResult(result: AddResult): string {
  if ('error' in result) return `refused  ${result.file}: ${result.error.message}`;
  return `${result.duplicate ? 'already' : 'added  '}  ${describeBook(result)}`;
}
