import type { Mark, NotedBook } from '@rainforest/client';

function paragraphOf({ kind, progress, excerpt, note }: Mark): string {
  const name = kind === 'bookmark' ? 'Bookmark' : 'Highlight';
  const heading = progress === undefined ? name : `${name} at ${Math.round(100 * progress)}%`;
  return [heading, excerpt && `“${excerpt}”`, note && `Note: ${note}`].filter(Boolean).join('\n');
}

/** Plain text, in which nothing that a book or a note says can be taken for markup. */
export function notesFile(books: NotedBook[]): string {
  const sections = books.map(({ title, creators, marks }) =>
    [[title, creators.join(', '), '='.repeat(40)].filter(Boolean).join('\n'), ...marks.map(paragraphOf)].join(
      '\n\n',
    ),
  );
  return `${sections.join('\n\n\n')}\n`;
}
