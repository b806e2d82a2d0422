// A made-up catalogue. Each number gives one EPUB, always with the same details.
import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { BookFile } from '@rainforest/client';
import { epubFiles } from '@rainforest/ebook/testing';

const SYLLABLES = 'an be cor da el fen ga hil is jo kar lu mo ne or pa qui ros sa the un ver wil yan'.split(
  ' ',
);
const LANGUAGES = ['en', 'en', 'en', 'en', 'fr', 'de', 'es', 'pt'];
const KINDS = { words: 30_000, authors: 40_000, subjects: 2000 };

/** Numbers from 0 up to 1, the same for one seed. */
export function randomFrom(seed: number): () => number {
  let draws = 0;
  return () => {
    const hash = Math.imul(crc32(`${seed} ${draws++}`), 0x9e3779b1);
    return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

/** Low ranks are the common ones, as with real words. */
const rankBelow = (limit: number, random: () => number): number => Math.floor(limit ** random());

function word(rank: number): string {
  const syllable = SYLLABLES[rank % SYLLABLES.length] ?? '';
  return rank < SYLLABLES.length ? syllable : syllable + word(Math.floor(rank / SYLLABLES.length));
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

type Details = Record<'title' | 'language' | 'published' | 'description', string> &
  Record<'creators' | 'subjects', string[]>;

export function detailsOf(number: number): Details {
  const random = randomFrom(number);
  const below = (limit: number): number => Math.floor(random() * limit);
  const words = (count: number): string =>
    capitalized(Array.from({ length: count }, () => word(rankBelow(KINDS.words, random))).join(' '));
  const author = (rank: number): string =>
    [word(30 + (rank % 500)), word(600 + rank)].map(capitalized).join(' ');
  const subject = (rank: number): string => capitalized(`${word(100 + rank)} ${word(30 + (rank % 40))}`);
  return {
    title: words(2 + below(5)),
    creators: [author(below(KINDS.authors))],
    subjects: Array.from({ length: 1 + below(3) }, () => subject(rankBelow(KINDS.subjects, random))),
    language: LANGUAGES[below(LANGUAGES.length)] ?? 'en',
    published: String(1800 + below(220)),
    description: `${words(30 + below(70))}.`,
  };
}

interface Bulk {
  /** Of the file, give or take its few kilobytes of text. */
  size: number;
  /** A JPEG. */
  cover: Uint8Array;
  creators?: string[];
}

/** Only a book without `bulk` has the same bytes each time. */
export function bookNumbered(number: number, bulk?: Bulk): BookFile & { bytes: Buffer } {
  const options: object = {
    ...detailsOf(number),
    identifier: `book-${number}`,
    ...(bulk && bulkOptions(bulk)),
  };
  const bytes = storedZip(epubFiles(options) as Record<string, string | Buffer>);
  return {
    bytes,
    name: `${number}.epub`,
    size: bytes.length,
    read: (offset, length) => Promise.resolve(bytes.subarray(offset, offset + length)),
  };
}

function bulkOptions({ size, cover, ...details }: Bulk): object {
  return {
    ...details,
    manifest: '<item id="cover" href="cover.jpg" media-type="image/jpeg" properties="cover-image"/>',
    files: {
      'OEBPS/cover.jpg': cover,
      'OEBPS/filling.bin': randomBytes(Math.max(size - cover.length, 0)),
    },
  };
}

/** zip.js would take longer to write a book than the library takes to add it. */
function storedZip(files: Record<string, string | Buffer>): Buffer {
  const [entries, directory] = [[] as Buffer[], [] as Buffer[]];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), typeof text === 'string' ? Buffer.from(text) : text];
    const local = Buffer.alloc(30);
    local.write('PK\x03\x04\x0a');
    local.writeUInt32LE(crc32(data), 14);
    local.writeUInt32LE(data.length, 18);
    local.writeUInt32LE(data.length, 22);
    local.writeUInt16LE(name.length, 26);
    const central = Buffer.alloc(46);
    central.write('PK\x01\x02\x0a');
    local.copy(central, 6, 4);
    central.writeUInt32LE(offset, 42);
    entries.push(local, name, data);
    directory.push(central, name);
    offset += local.length + name.length + data.length;
  }
  const listing = Buffer.concat(directory);
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  for (const at of [8, 10]) end.writeUInt16LE(directory.length / 2, at);
  end.writeUInt32LE(listing.length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...entries, listing, end]);
}
