// Dates as people and spreadsheets write them.
import { RainforestError } from '@rainforest/protocol/errors';

/** Which comes first in a date like 01/02/2024. */
export type DateOrder = 'day' | 'month';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:t|,? )\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|[+-]\d\d(?::?\d\d){0,2})?$/;
/** Books are announced ahead. A larger number is more likely a spreadsheet's count of days. */
const YEARS_AHEAD = 10;

/** The date's numbers and words, less any weekday, time or ordinal ending. */
function partsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/^(\d{4})[.,]00?$/, '$1')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b(?: of)?/, '')
    .replace(/(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/g, ' ')
    .split(/[\s\p{Pd}/.,年月日]+/u)
    .filter(Boolean);
}

/** The order that a date proves, as 18/10/1851 does and 01/02/2024 does not. */
function provenOrder(text: string): DateOrder | undefined {
  const [, first, second] = /^(\d\d?) (\d\d?) \d{4}$/.exec(partsOf(text).join(' ')) ?? [];
  if (Number(first) > 12 && Number(second) <= 12) return 'day';
  return Number(second) > 12 && Number(first) <= 12 ? 'month' : undefined;
}

/** The order of a column of dates, if some prove it and none says otherwise. */
export function orderOf(dates: string[]): DateOrder | undefined {
  const orders = new Set(dates.map(provenOrder).filter(Boolean));
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** An ISO 8601 year, month or day. What could be read in two ways is refused. */
export function readDate(text: string, order?: DateOrder): string {
  const refuse = (fault: string): never => {
    throw new RainforestError(
      'BAD_INPUT',
      `The date "${text}" ${fault}. Write it as year, month and day, like 2027-10-18.`,
    );
  };
  const parts = partsOf(text);
  const years = parts.filter((part) => /^\d{4}$/.test(part));
  const numbers = parts.filter((part) => /^\d\d?$/.test(part)).map(Number);
  const named = parts
    .map((part) => MONTHS.findIndex((month) => part.length >= 3 && month.startsWith(part)) + 1)
    .filter(Boolean);
  const [year] = years;
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return refuse('looks like a spreadsheet’s count of days');
  const understood = years.length + numbers.length + named.length;
  if (understood < parts.length || years.length > 1 || named.length > 1 || parts.length > 3) {
    return refuse('is not understood');
  }
  if (!year) return refuse('has no year of four digits');
  if (Number(year) > new Date().getFullYear() + YEARS_AHEAD) return refuse('lies far in the future');

  const monthAndDay = [...named, ...numbers];
  if (numbers.length === 2 && parts[0] !== year) {
    const first = provenOrder(text) ?? order;
    if (!first && numbers[0] !== numbers[1] && Math.max(...numbers) <= 12) {
      return refuse('could have the day or the month first');
    }
    if (first === 'day') monthAndDay.reverse();
  }
  const iso = [year, ...monthAndDay.map((part) => String(part).padStart(2, '0'))].join('-');
  const date = new Date(iso);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(iso) ? iso : refuse('does not exist');
}
