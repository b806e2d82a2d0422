// What a MOBI, AZW or AZW3 file says of itself. The MobileRead wiki's page "MOBI" has the layout.
import { MAX_COVER_BYTES } from '@rainforest/protocol/book';
import type { BookFile } from '../types.ts';
import type { Cover } from './cover.ts';
import { plainText, type StatedDetails } from './details.ts';
import { rasterType } from './images.ts';
import { decodeText, parseMarkup } from './markup.ts';

const RECORD_LIST = 78;
const MAX_HEADER_BYTES = 256 * 1024;
/** Offsets in the first record. */
const AT = { mobi: 16, mobiLength: 20, name: 84, nameLength: 88, firstPicture: 108 };
const EXTH = {
  creator: 100,
  publisher: 101,
  description: 103,
  isbn: 104,
  subject: 105,
  date: 106,
  cover: 201,
  title: 503,
  language: 524,
};

/** Null for any other file, and for one whose header is damaged: it is only ever downloaded. */
export async function readMobi(
  file: BookFile,
  head: string,
): Promise<{ stated: StatedDetails; cover: Cover | null } | null> {
  if (!head.startsWith('BOOKMOBI', 60)) return null;
  try {
    const header = await readRecord(file, 0, MAX_HEADER_BYTES);
    const fields = exthFields(header);
    const values = (type: number): Uint8Array[] =>
      fields.filter(([other]) => other === type).map(([, value]) => value);
    const texts = (type: number): string[] => values(type).map(decodeText);
    const nameAt = numberIn(header, AT.name);
    const stated = {
      title:
        texts(EXTH.title)[0] ?? decodeText(header.subarray(nameAt, nameAt + numberIn(header, AT.nameLength))),
      creators: texts(EXTH.creator),
      publisher: texts(EXTH.publisher)[0],
      description: plainText(parseMarkup(texts(EXTH.description)[0] ?? '')),
      identifiers: texts(EXTH.isbn),
      subjects: texts(EXTH.subject).flatMap((subjects) => subjects.split(';')),
      published: texts(EXTH.date)[0],
      language: texts(EXTH.language),
    };
    const [offset] = values(EXTH.cover);
    const bytes =
      offset &&
      (await readRecord(file, numberIn(header, AT.firstPicture) + numberIn(offset, 0), MAX_COVER_BYTES));
    const mediaType = bytes && rasterType(bytes);
    return { stated, cover: mediaType ? { bytes, mediaType } : null };
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

const numberIn = (bytes: Uint8Array, at: number): number =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(at);

/** Empty if it is missing or too large. */
async function readRecord(file: BookFile, record: number, maxBytes: number): Promise<Uint8Array> {
  const entry = RECORD_LIST + 8 * record;
  if (entry + 12 > file.size) return new Uint8Array();
  const entries = await file.read(entry, 12);
  const [start, end] = [numberIn(entries, 0), numberIn(entries, 8)];
  return start < end && end <= Math.min(file.size, start + maxBytes)
    ? file.read(start, end - start)
    : new Uint8Array();
}

function exthFields(header: Uint8Array): [type: number, value: Uint8Array][] {
  const start = AT.mobi + numberIn(header, AT.mobiLength);
  if (String.fromCharCode(...header.subarray(start, start + 4)) !== 'EXTH') return [];
  const fields: [number, Uint8Array][] = [];
  for (let at = start + 12; fields.length < numberIn(header, start + 8);) {
    const end = at + Math.max(numberIn(header, at + 4), 8);
    fields.push([numberIn(header, at), header.subarray(at + 8, end)]);
    at = end;
  }
  return fields;
}
