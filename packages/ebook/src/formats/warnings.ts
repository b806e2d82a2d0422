import { MIB } from './archive.ts';
import { type Epub, MAX_CHAPTER_BYTES } from './epub.ts';
import { tidyLine } from './lines.ts';

const NAMED = 3;
const NAME_LENGTH = 100;

/** What readers will miss in a book that can be read nonetheless. */
export function warningsOf({ archive, chapters, missingChapters }: Epub): string[] {
  const large = chapters.map(({ path }) => path).filter((path) => archive.sizeOf(path) > MAX_CHAPTER_BYTES);
  return [
    ...sentence(missingChapters, 'cannot be found in the file'),
    ...sentence(large, `cannot be shown, being larger than ${MAX_CHAPTER_BYTES / MIB} MiB`),
  ];
}

function sentence(paths: string[], fault: string): string[] {
  const distinct = [...new Set(paths)];
  if (distinct.length === 0) return [];
  const names = distinct.slice(0, NAMED).map((path) => `"${tidyLine(path, NAME_LENGTH)}"`);
  const subject = distinct.length === 1 ? 'One chapter' : `${distinct.length.toLocaleString('en')} chapters`;
  return [`${subject} ${fault}: ${names.join(', ')}${distinct.length > NAMED ? ' and others' : ''}.`];
}
