// The day of a booking, however a bank writes it.
import { type DateOrder, orderOf, readDate } from '@rainforest/ebook/details';
import { hasCode } from '@rainforest/protocol/errors';

export interface Day {
  /** Empty if there is a fault. */
  day: string;
  fault?: string;
}

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'da'];
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
let monthNames: string[][] | undefined;

function inEnglish(word: string): string {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    LANGUAGES.map((language) => plain(new Date(2000, month).toLocaleDateString(language, { month: 'long' }))),
  );
  const fitting = monthNames.filter((names) => names.some((name) => name.startsWith(word)));
  return (fitting.length === 1 && fitting[0]?.[0]) || word;
}

/** With the month in English and the year in full, as the catalogue's reader of dates wants them. */
function spelledOut(text: string): string {
  return plain(text.slice(0, 60))
    .replace(/^'/, '')
    .replace(/(?<!^)[a-z]{3,}/g, inEnglish)
    .replace(
      /^((?:\d\d?|[a-z]+)[ ./-]+(?:\d\d?|[a-z]+)[ ,./-]+)(\d\d)(?![\d:])/,
      (_, start: string, year: string) => `${start}20${year}`,
    );
}

function readAs(text: string, order: DateOrder): string | undefined {
  try {
    const day = readDate(text, order);
    return day.length === 10 ? day : undefined;
  } catch (error) {
    if (hasCode(error, 'BAD_INPUT')) return undefined;
    throw error;
  }
}

/** Quick, and only good for telling a date from other cells. */
export function looksLikeDay(cell: string): boolean {
  return /^'?(?:\p{L}+,? )?(?:\d{1,4}[ ./年-]+(?:\d\d?|\p{L}{3,9})[ ,./月-]+\d{1,4}|\p{L}{3,9}\.? \d\d?(?:\p{L}\p{L})?,? \d{4}|20\d\d[01]\d[0-3]\d)(?!\d)/u.test(
    cell,
  );
}

/** Reads the dates of one file. `all` of them may prove whether the day or the month comes first. */
export function dayReader(all: string[] = [], stated?: DateOrder): (text: string) => Day {
  const dates = [...new Set(all)].map(spelledOut);
  const proven = orderOf(dates) ?? stated;
  const isMixed = !proven && dates.some((date) => orderOf([date]));
  const known = new Map<string, Day>();

  function read(text: string): Day {
    const date = spelledOut(text);
    // No country puts the month first between points.
    const order = proven ?? (!isMixed && /^\d\d?\. ?\d/.test(date) ? 'day' : undefined);
    const [day, other] = order ? [readAs(date, order)] : [readAs(date, 'day'), readAs(date, 'month')];
    if (!day) return { day: '', fault: text ? `The date “${text}” is not understood.` : 'It has no date.' };
    if (!other || other === day) return { day };
    return {
      day: '',
      fault: `The date “${text}” could have the day or the month first. Say which this file has.`,
    };
  }

  return (text) => {
    const day = known.get(text) ?? read(text);
    known.set(text, day);
    return day;
  };
}
