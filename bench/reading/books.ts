// The files that the suite reads. All but Moby-Dick are made for the run.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32, deflateSync } from 'node:zlib';
import { epubFiles, makeZip } from '@rainforest/ebook/testing';
import { MOBY_DICK, writeBook } from '../../e2e/support/books.js';
import { scratchPath } from '../../e2e/support/scratch.js';

const PLATE_MB = 10;

export async function novelPath(): Promise<string> {
  if (existsSync(MOBY_DICK)) return MOBY_DICK;
  console.log('../shared/data/books is absent, so a generated book of its shape stands in for Moby-Dick.');
  return writeNovel('A. Writer', 900_000);
}

/** Of Moby-Dick's shape, and under 1 MiB but for the `extraBytes`, which stand for its fonts and its cover. */
export function writeNovel(author: string, extraBytes = 0): Promise<string> {
  const word = (): string => (randomInt(3000) ** 2).toString(36);
  const paragraph = (): string => Array.from({ length: 150 }, word).join(' ');
  const chapters = Array.from({ length: 143 }, (_, index) => ({
    title: `Chapter ${index + 1}`,
    text: Array.from({ length: 11 }, paragraph).join('\n'),
  }));
  return writeBook({
    creators: [author],
    chapters: [{ title: 'Title page', html: '<img src="title.png" alt="title page"/>' }, ...chapters],
    files: { 'OEBPS/title.png': noisePng(280, 360), 'OEBPS/fonts-and-cover.bin': randomBytes(extraBytes) },
  });
}

/** An EPUB of just over so many megabytes, which do not compress. */
export async function writeAtlas(megabytes: number): Promise<string> {
  const path = scratchPath('atlas.epub');
  const plate = randomBytes(PLATE_MB * 1e6);
  const plates = Array.from(
    { length: megabytes / PLATE_MB },
    (_, i) => [`OEBPS/plate-${i}.bin`, plate] as const,
  );
  const files: unknown = epubFiles({ title: 'An Atlas', files: Object.fromEntries(plates) });
  await makeZip(files, {}, Writable.toWeb(createWriteStream(path)) as WritableStream);
  return path;
}

/** In shades of grey, at a byte for each pixel. */
function noisePng(width: number, height: number): Buffer {
  const uint32 = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, ...parts: Buffer[]): Buffer[] => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return [uint32(body.length - type.length), body, uint32(crc32(body))];
  };
  const rows = Array.from({ length: height }, () => [Buffer.of(0), randomBytes(width)]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', uint32(width), uint32(height), Buffer.of(8, 0, 0, 0, 0)),
    ...chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    ...chunk('IEND'),
  ]);
}

export async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
