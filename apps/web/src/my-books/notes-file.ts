import type { ShownMark } from './versions.ts';

interface NotedFile {
  title: string;
  creators: string[];
  /** Only where the title has other files. */
  format?: string;
  marks: ShownMark[];
}

function paragraphOf({ mark: { kind, excerpt, note }, standing, progress }: ShownMark): string {
  const name = kind === 'bookmark' ? 'Bookmark' : 'Highlight';
  const where = progress === undefined ? '' : ` at ${Math.round(100 * progress)}%`;
  const heading = standing === 'unplaced' ? `${name}, unplaced${where && ` (it was${where})`}` : name + where;
  return [heading, excerpt && `“${excerpt}”`, note && `Note: ${note}`].filter(Boolean).join('\n');
}

/** Plain text, in which nothing that a book or a note says can be taken for markup. */
export function notesFile(files: NotedFile[]): string {
  const sections = files.map(({ title, creators, format, marks }) => {
    const heading = [format ? `${title} (${format})` : title, creators.join(', '), '='.repeat(40)];
    return [heading.filter(Boolean).join('\n'), ...marks.map(paragraphOf)].join('\n\n');
  });
  return `${sections.join('\n\n\n')}\n`;
}
