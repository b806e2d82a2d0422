// Tells by their paths alone which files make up one title. It loads no parser.
import { type BookFormat, FORMAT_NAMES, formatOfName, FORMATS } from '@rainforest/protocol/formats';

interface Named {
  /** A path, with either kind of slash. */
  readonly name: string;
}

export interface Title<File extends Named> {
  /** One of each format, the best to read first. */
  files: File[];
  /** The package document and the cover that describe them, if any. */
  sidecars: File[];
}

export interface LeftOut {
  file: string;
  /** A sentence. */
  reason: string;
}

const HIDDEN = /[/\\]\./;
const PICTURE = /\.(?:jpe?g|png|gif|webp|svg)$/i;
/** Calibre names a book's folder by its title and its number. */
export const NUMBERED_FOLDER = /^(.*) \((\d+)\)$/s;

const REASONS: [path: RegExp, reason: string][] = [
  [/[/\\]\.cal(?:trash|notes)\b/, 'It belongs to Calibre’s trash or notes.'],
  [HIDDEN, 'It is hidden.'],
  [
    /[/\\](?:metadata\.db|metadata_db_prefs_backup\.json|full-text-search\.db)[^/\\]*$/i,
    'It is one of Calibre’s own files.',
  ],
  [/\.original_\w+$/i, 'It is the copy that Calibre kept before it changed the book.'],
  [/\.opf$/i, 'It describes no single book in its folder.'],
  [PICTURE, 'It is a picture, and not the cover of a book in its folder.'],
];

export const ownName = (path: string): string => path.replace(/^.*[/\\]/s, '');
export const folderOf = (path: string): string => path.replace(/[/\\]?[^/\\]*$/, '');
export const isOpf = ({ name }: Named): boolean => /\.opf$/i.test(name);
const stemOf = ({ name }: Named): string =>
  ownName(name)
    .replace(/\.\w+$/, '')
    .normalize()
    .toLowerCase();

export const formatByName = ({ name }: Named): BookFormat | undefined => formatOfName(name);

/** Parts all that a folder holds into titles and what is left out. */
export function sortOut<File extends Named>(files: File[]): { titles: Title<File>[]; leftOut: LeftOut[] } {
  // The folder that they all lie in may itself be hidden.
  const root = commonFolder(files);
  const inner = ({ name }: Named): string => `/${name.slice(root.length)}`;
  const groups = titlesIn(files.filter((file) => !HIDDEN.test(inner(file))));
  const bookFolders = new Set(
    files.filter(({ name }) => ownName(name) === 'metadata.opf').map(({ name }) => folderOf(name)),
  );
  const isExtra = ({ name }: Named): boolean =>
    [...name.matchAll(/(?:^|[/\\])data(?=[/\\])/g)].some(({ index }) =>
      bookFolders.has(name.slice(0, index)),
    );
  const titles = groups.filter(({ files: [file, other], sidecars }) => {
    const format = file && formatByName(file);
    if (!format || isExtra(file)) return false;
    return (
      other !== undefined ||
      sidecars.length > 0 ||
      FORMATS[format].use !== 'companion' ||
      isCalibresFolder([file])
    );
  });
  const used = new Set(titles.flatMap((title) => [...title.files, ...title.sidecars]));
  const reasonFor = (file: File): string => {
    if (isExtra(file)) return 'It is an extra file that Calibre keeps with a book.';
    const reason = REASONS.find(([path]) => path.test(inner(file)))?.[1];
    if (reason) return reason;
    return formatByName(file)
      ? 'A file of its format is taken only as part of a Calibre book.'
      : 'It is not of a format that the library takes.';
  };
  const leftOut = files
    .filter((file) => !used.has(file))
    .map((file) => ({ file: file.name, reason: reasonFor(file) }));
  return { titles, leftOut };
}

function commonFolder(files: Named[]): string {
  let common = files[0]?.name.replace(/[^/\\]*$/, '') ?? '';
  for (const { name } of files) while (!name.startsWith(common)) common = common.replace(/[^/\\]*.$/s, '');
  return common;
}

/** Leaves nothing out: a file that belongs with no other is a title of its own, whatever it is called. */
export function titlesIn<File extends Named>(files: File[]): Title<File>[] {
  const joined = new Map<File, Title<File>>();
  for (const folder of groupBy(files, ({ name }) => folderOf(name)).values()) {
    const whole = wholeFolder(folder);
    const rest = folder.filter((file) => !whole?.files.includes(file) && !whole?.sidecars.includes(file));
    // Calibre's "Save to disk", and our export, give a book's files and sidecars one name.
    const namesakes = [...groupBy(rest, stemOf).values()].filter((group) => group.some(isOpf));
    for (const title of [whole, ...namesakes.map((group) => titleOf(group, group))])
      if (title) for (const file of [...title.files, ...title.sidecars]) joined.set(file, title);
  }
  return [...new Set(files.map((file) => joined.get(file) ?? { files: [file], sidecars: [] }))];
}

/** Calibre writes `metadata.opf` some time after a book is added, so its folders are also known by their names. */
function wholeFolder<File extends Named>(folder: File[]): Title<File> | undefined {
  const books = folder.filter(formatByName);
  const sidecars = folder.filter((file) => stemOf(file) === (isOpf(file) ? 'metadata' : 'cover'));
  if (!sidecars.some(isOpf)) return isCalibresFolder(books) ? titleOf(books, sidecars) : undefined;
  // Of two files of one format, the book's own is named as its folder is.
  const title = NUMBERED_FOLDER.exec(ownName(folderOf(books[0]?.name ?? '')))?.[1]?.toLowerCase();
  const own = books.filter((file) => title !== undefined && stemOf(file).startsWith(`${title} - `));
  return titleOf(books, sidecars) ?? titleOf(own, sidecars);
}

/** Such as "Low Water (1)", where each file is "Low Water - Ines Arce Zamora". */
function isCalibresFolder(books: Named[]): boolean {
  const [first] = books;
  if (!first || !NUMBERED_FOLDER.test(ownName(folderOf(first.name)))) return false;
  return stemOf(first).includes(' - ') && books.every((file) => stemOf(file) === stemOf(first));
}

function titleOf<File extends Named>(candidates: File[], sidecars: File[]): Title<File> | undefined {
  const byFormat = groupBy(candidates, formatByName);
  const files = FORMAT_NAMES.flatMap((format) => byFormat.get(format) ?? []);
  if (files.length === 0 || new Set(files.map(formatByName)).size < files.length) return undefined;
  const pictures = sidecars.filter(({ name }) => PICTURE.test(name));
  const cover = pictures.find(({ name }) => /\.jpg$/i.test(name)) ?? pictures[0];
  return { files, sidecars: [sidecars.find(isOpf), cover].filter((file) => file !== undefined) };
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
