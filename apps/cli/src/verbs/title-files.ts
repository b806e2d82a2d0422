import type { BookFormat } from '@rainforest/client';
import { openFile } from '@rainforest/client/node';
import type { Command } from 'commander';
import { bookFormat, Context, verb } from '../context.ts';
import { percent, showProgress, warn } from '../output.ts';

export function addTitleFileVerbs(program: Command): void {
  verb(
    program,
    'put-file <ID> <FILE>',
    'add a format to a title, or replace its file of that format (librarian)',
    'rainforest put-file ID corrected.epub',
  ).action(async (id: string, path: string, _: unknown, command: Command) => {
    const context = new Context(command);
    const file = await openFile(path);
    const session = await context.unlock();
    const put = await session.books.putFile(id, file, {
      onProgress({ bytesDone, size }) {
        showProgress(`Uploading: ${percent(bytesDone, size)}`);
      },
    });
    context.print({ id, ...put }, [
      put.replaced ? `The title’s ${put.format} file is replaced.` : `The title has that ${put.format} file.`,
    ]);
    for (const warning of put.warnings) warn(warning);
  });

  verb(
    program,
    'remove-file <ID>',
    'take one of several files from a title (librarian)',
    'rainforest remove-file ID --format pdf',
  )
    .requiredOption('--format <FORMAT>', 'which file', bookFormat)
    .action(async (id: string, { format }: { format: BookFormat }, command: Command) => {
      const context = new Context(command);
      await (await context.unlock()).books.removeFile(id, format);
      context.print({ id, format }, [`The title’s ${format} file is removed.`]);
    });

  verb(
    program,
    'merge <ID> <OTHER...>',
    'give a title the files of other titles, whose ids then lead to it (librarian)',
    'rainforest merge ID OTHER-ID',
  ).action(async (id: string, otherIds: string[], _: unknown, command: Command) => {
    const context = new Context(command);
    await (await context.unlock()).books.merge(id, otherIds);
    context.print({ id }, ['The titles are now one.']);
  });

  verb(
    program,
    'split <ID>',
    'make one of a title’s files a title of its own (librarian)',
    'rainforest split ID --format pdf',
  )
    .requiredOption('--format <FORMAT>', 'which file', bookFormat)
    .action(async (titleId: string, { format }: { format: BookFormat }, command: Command) => {
      const context = new Context(command);
      const id = await (await context.unlock()).books.split(titleId, format);
      context.print({ id }, [`The ${format} file is now a title of its own: ${id}`]);
    });
}
