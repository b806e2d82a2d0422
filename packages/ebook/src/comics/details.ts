import { plainText, type StatedDetails } from '../formats/details.ts';
import { descendants } from '../formats/markup.ts';
import { type Comic, infoField } from './comic.ts';
import { readComicName } from './file-name.ts';

/** By ComicInfo's field. */
const ROLES = {
  penciller: 'illustrator',
  inker: 'illustrator',
  colorist: 'colourist',
  letterer: 'letterer',
  coverartist: 'cover',
  editor: 'editor',
  translator: 'translator',
};

/** What ComicInfo says, and where it is silent, what the file's name does. */
export function readComicDetails({ info }: Comic, fileName: string): StatedDetails {
  // ComicInfo writes -1 for a number that it does not know.
  const field = (name: string): string | undefined =>
    [infoField(info, name)].find((text) => text !== '' && text !== '-1');
  const list = (name: string): string[] => split(field(name) ?? '');
  const named = readComicName(fileName);

  const series = field('series');
  // A manga's volume is its number, while an American comic's is the year in which its series began.
  const number = field('number') ?? /^\d{1,3}$/.exec(field('volume') ?? '')?.[0] ?? named.number;
  const numbered = series && number ? `${series} #${number.replace(/^#?0*(?=\d)/, '')}` : series;
  const creators = list(field('writer') ? 'writer' : 'penciller');
  const isCreator = new Set(creators);
  const [summary] = descendants(info, 'summary');
  const year = field('year');
  return {
    title: field('title') ?? numbered ?? named.title,
    series: series ?? named.series,
    seriesIndex: /^#?(\d+(?:\.\d+)?)/.exec(number ?? '')?.[1],
    creators,
    contributors: Object.entries(ROLES).flatMap(([name, role]) =>
      list(name).flatMap((person) => (isCreator.has(person) ? [] : `${person} (${role})`)),
    ),
    publisher: field('publisher') ?? field('imprint'),
    published: year ? [year, field('month'), field('day')].join('-') : named.year,
    language: field('languageiso'),
    subjects: [...list('genre'), ...list('tags')],
    description: summary && plainText(summary),
    identifiers: list('gtin'),
  };
}

/** Lists are joined by commas, but one that has semicolons may hold names like "Lee, Ann". */
function split(list: string): string[] {
  return list
    .split(list.includes(';') ? ';' : /[,、，](?! ?[JS]r\b)/)
    .map((item) => item.trim())
    .filter(Boolean);
}
