import type { Book, BookFormat, Library } from '@rainforest/client';
import { saveBook } from '@rainforest/client/node';
import type { Command } from 'commander';
import { bookFormat, Context, verb } from '../context.ts';
import { percent, showProgress } from '../output.ts';
import { describeBook } from './books.ts';

const PAGE_SIZE = 200;

export function addReadingVerbs(program: Command): void {
  verb(program, 'books', 'list the catalogue', 'rainforest books --search "melville whale"')
    .option('--search <WORDS>', 'in titles, names, series and subjects')
    .action(async ({ search }: { search?: string }, command: Command) => {
      const context = new Context(command);
      const books = await allBooks(context.library, search);
      const lines = books.map((book) => `${describeBook(book)}  [${book.formats.join(', ')}]`);
      context.print(books, books.length ? lines : ['No books.']);
    });

  verb(
    program,
    'get <ID>',
    'download and decrypt a book (subscriber or librarian)',
    'rainforest get ID --out book.epub',
  )
    .requiredOption('--out <FILE>', 'where to save it')
    .option('--format <FORMAT>', 'which of the title’s files, such as pdf', bookFormat)
    .action(async (id: string, { out, format }: { out: string; format?: BookFormat }, command: Command) => {
      const context = new Context(command);
      const book = await (await context.unlock()).openBook(id, { format });
      await saveBook(book, out, (bytes) => {
        showProgress(`Downloading: ${percent(bytes, book.size)}`);
      });
      context.print({ file: out }, [`Saved ${out}.`]);
    });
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
