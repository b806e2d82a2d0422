// What `metadata.opf` and `cover.jpg` say of the book files beside them.
import { type BookDetails, DETAIL_NAMES, type DetailName, MAX_COVER_BYTES } from '@rainforest/protocol/book';
import { textRule } from '@rainforest/protocol/declarations';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { isOpf, ownName } from '../folders/index.ts';
import { type Cover, coverFrom } from '../formats/cover.ts';
import { tidyDetails } from '../formats/details.ts';
import { tidyLine } from '../formats/lines.ts';
import {
  attribute,
  decodeText,
  descendants,
  MAX_MARKUP_BYTES,
  parseMarkup,
  textOf,
} from '../formats/markup.ts';
import { readOpfDetails } from '../formats/opf.ts';
import type { BookFile } from '../types.ts';
import { dayChosen, isTimeOfAdding } from './dates.ts';

/** Where Calibre has none of these, the file's own stand. It keeps no contributors at all. */
export const NEVER_CLEARED: DetailName[] = ['title', 'creators', 'language', 'contributors'];

export interface Description {
  /** Calibre's lasting name for the book. */
  uuid?: string;
  /** A detail that is absent is left to the file. One that is empty was cleared. */
  details: Partial<BookDetails>;
  /** Null if there is no picture, and absent if it could not be used. */
  cover?: Cover | null;
  warnings: string[];
}

/** What Calibre writes, in its commonest languages, for a title or an author that it lacks. */
export const isUnknown = (name: string): boolean =>
  /^(?:unknown|unbekannt|inconnu(?:\(e\))?|desconocido|desconhecido|sconosciuto|onbekend|неизвестный|未知)$/i.test(
    name.trim(),
  );

/** A sidecar that is damaged costs a warning, not the book. */
export async function readDescription(sidecars: BookFile[]): Promise<Description> {
  const description: Description = { details: {}, cover: null, warnings: [] };
  for (const file of sidecars) {
    try {
      if (isOpf(file)) Object.assign(description, readOpf(await whole(file, MAX_MARKUP_BYTES)));
      else description.cover = coverFrom(await whole(file, MAX_COVER_BYTES));
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) throw error;
      if (!isOpf(file)) delete description.cover;
      description.warnings.push(`${ownName(file.name)} was left out. ${(error as Error).message}`);
    }
  }
  return description;
}

function whole(file: BookFile, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes)
    throw new RainforestError('TOO_LARGE', `It is larger than ${maxBytes / 2 ** 20} MiB.`);
  return file.read(0, file.size);
}

function readOpf(bytes: Uint8Array): Pick<Description, 'uuid' | 'details'> {
  const text = decodeText(bytes);
  // One that was cut short would clear all that it lacks.
  if (!/<\/(?:\w+:)?metadata\s*>/i.test(text))
    throw new RainforestError('BAD_INPUT', 'It is not a whole package document.');
  const document = parseMarkup(text);
  const identifier = (scheme: string): string | undefined =>
    descendants(document, 'identifier')
      .map((element) =>
        [attribute(element, 'scheme'), textOf(element).trim()].filter(Boolean).join(':').toLowerCase(),
      )
      .find((value) => value.startsWith(`${scheme}:`))
      ?.slice(scheme.length + 1);
  const added = descendants(document, 'meta').find((meta) => attribute(meta, 'name') === 'calibre:timestamp');

  const stated = readOpfDetails(document);
  const published = stated.published?.trim() ?? '';
  const creators = stated.creators?.filter((name) => !isUnknown(name));
  const details: Partial<BookDetails> = {
    ...tidyDetails(
      {
        ...stated,
        creators,
        title: 'A title',
        published: isTimeOfAdding(published, attribute(added, 'content')) ? null : dayChosen(published),
      },
      '',
    ),
    // A person has seen this title, so it stands even if it looks like one that a tool left behind.
    title: isUnknown(stated.title ?? '') ? '' : tidyLine(stated.title ?? '', textRule('title').maxLength),
  };
  // Calibre started from the file's details, so what it lacks was removed. Another program may just say less.
  const isCalibres = identifier('calibre') !== undefined;
  const isStated = (name: DetailName): boolean => {
    if (name === 'titleSort' && !details.title) return false;
    if (name === 'authorSort' && !creators?.length) return false;
    return String(details[name] ?? '') !== '' || (isCalibres && !NEVER_CLEARED.includes(name));
  };
  return {
    uuid: identifier('uuid'),
    details: Object.fromEntries(DETAIL_NAMES.filter(isStated).map((name) => [name, details[name]])),
  };
}
