/** Longer names exist on no file system, and would slow the patterns. */
const MAX_NAME = 255;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;
const NUMBERED =
  /^(.+?)(?:,| -)? (?:(?:#|(?:v|vol|volume|c|ch|chapter|no|issue|t|tome)\.?) ?(\d{1,4}(?:\.\d+)?)\b|(\d{1,3}(?:\.\d+)?)(?= - |$))/i;

export interface NamedDetails {
  title: string;
  series: string | undefined;
  number: string | undefined;
  year: string | undefined;
}

/** Comics are commonly named like "Series 012 (2019) (Scanner).cbz" or "[Scanner] Series v03.cbz". */
export function readComicName(fileName: string): NamedDetails {
  const name = fileName
    .replace(/^.*[/\\]/s, '')
    .replace(/\.(?:cb[zr]|zip)$/i, '')
    .slice(0, MAX_NAME)
    .replaceAll('_', ' ');
  const title = name.replace(BRACKETED, ' ').replace(/ +/g, ' ').trim() || name;
  const [, series, marked, bare] = NUMBERED.exec(title) ?? [];
  // "Chapter 12" is of no series named Chapter.
  const isSeries = !/^(?:vol|volume|ch|chapter|issue|tome|book|part)\.?$/i.test(series ?? '');
  return {
    title,
    series: isSeries ? series : undefined,
    number: marked ?? bare,
    year: /\(((?:18|19|20)\d\d)\)/.exec(name)?.[1],
  };
}
