// Details as cells or fields of text. As in Calibre, a doubled separator in a list stands for the sign itself.
import { type BookDetails, DETAIL_NAMES, type DetailName, DETAILS } from '@rainforest/protocol/book';
import { readSeriesIndex } from './typed.ts';

export type DetailTexts = Partial<Record<DetailName, string>>;

/** Splits the lists and reads the number. It checks nothing else. */
export function fromTexts(texts: DetailTexts): Partial<BookDetails> {
  return Object.fromEntries(
    DETAIL_NAMES.flatMap((name): [DetailName, BookDetails[DetailName]][] => {
      const [text, sign] = [texts[name], DETAILS[name].separator?.trim()];
      if (text === undefined) return [];
      if (DETAILS[name].isNumber) return [[name, readSeriesIndex(text)]];
      return [[name, sign ? split(text, sign) : text]];
    }),
  );
}

export function toText(details: BookDetails, name: DetailName): string {
  const value = details[name] ?? '';
  if (!Array.isArray(value)) return String(value);
  const { separator = '' } = DETAILS[name];
  const sign = separator.trim();
  return value.map((item) => item.replaceAll(sign, sign + sign)).join(separator);
}

function split(text: string, sign: string): string[] {
  const names = text.match(new RegExp(`(?:${sign}${sign}|[^${sign}])+`, 'g')) ?? [];
  return names.map((name) => name.replaceAll(sign + sign, sign).trim()).filter(Boolean);
}
