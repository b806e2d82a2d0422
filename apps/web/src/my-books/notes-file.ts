import type { NotedBook } from '@rainforest/client';
import type { ShownMark } from './versions.ts';

type Noted = ShownMark<NotedBook['marks'][number]>;

interface NotedFile {
  title: string;
  creators: string[];
  /** Only where the title has other files. */
  format?: string;
  marks: Noted[];
}

/** One line of Markdown in which nothing that a book or a note says is taken for markup. */
function line(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$]|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Two spaces at the end of a line keep its break. */
function paragraphs(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map(line)
    .join('\n')
    .replace(/(?<=.)\n(?=.)/g, '  \n');
}

function blocksOf({ mark, standing, progress }: Noted, formatDate: (date: string) => string): string[] {
  const name = mark.kind === 'bookmark' ? 'Bookmark' : 'Highlight';
  const where = progress === undefined ? '' : ` at ${Math.floor(100 * progress)}%`;
  const heading = standing === 'unplaced' ? `${name}, unplaced${where && ` (it was${where})`}` : name + where;
  return [
    `**${heading}** · ${formatDate(mark.changedAt)}`,
    mark.excerpt && `> ${line(mark.excerpt)}`,
    paragraphs(mark.note ?? ''),
  ];
}

/** Markdown, with a heading for each book and, under it, for each chapter. */
export function notesFile(files: NotedFile[], formatDate: (date: string) => string): string {
  const blocks = files.flatMap(({ title, creators, format, marks }) => [
    `# ${line(format ? `${title} (${format})` : title)}`,
    line(creators.join(', ')),
    ...marks.flatMap((shown, index) => {
      const { chapter } = shown.mark;
      const isNewChapter = chapter !== marks[index - 1]?.mark.chapter;
      return [isNewChapter ? `## ${line(chapter ?? 'Further on')}` : '', ...blocksOf(shown, formatDate)];
    }),
  ]);
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
