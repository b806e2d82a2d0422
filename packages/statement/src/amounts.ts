// Parts an amount from its sign and currency. What its digits are worth depends on the currency, and is left open.

export type Direction = 'in' | 'out';

const wordsFor = (direction: Direction, words: string): [string, Direction][] =>
  words.split(' ').map((word) => [word, direction]);

const DIRECTIONS = new Map([
  ...wordsFor(
    'in',
    '+ c cr crdt credit credito h haben gutschrift eingang bij in incoming deposit abono avere',
  ),
  ...wordsFor(
    'out',
    '- d db dr dbit debit debet debito s soll belastung ausgang af out outgoing w withdrawal cargo dare',
  ),
]);

export function directionOf(mark: string): Direction | undefined {
  return DIRECTIONS.get(
    mark
      .normalize('NFKD')
      .replace(/[\p{M}.]/gu, '')
      .replace(/\p{Dash}/u, '-')
      .toLowerCase(),
  );
}

export interface WrittenAmount {
  digits: string;
  /** Only if the cell says so. */
  direction: Direction | undefined;
  currencies: string[];
}

/** Undefined for a cell that is no amount, such as one with two numbers in it. */
export function splitAmount(cell: string): WrittenAmount | undefined {
  if (cell.length > 40) return undefined;
  const text = cell
    .normalize('NFKC')
    .replace(/\p{Dash}/gu, '-')
    .replace(/(?<=\d)[.,]--?(?=\s|$)/, '');
  const [, before, digits, after] = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’ ]*\d)?)(\D*)$/u.exec(text) ?? [];
  if (!digits) return undefined;
  const marks = `${before} ${after}`.replace(/\((.*)\)/, '-$1').match(/[+-]|[^\s+'-]+/g) ?? [];
  const directions = marks.map(directionOf);
  const currencies = marks.filter((_, place) => !directions[place]);
  if (currencies.some((mark) => mark.length > 4)) return undefined;
  return { digits, direction: directions.includes('out') ? 'out' : directions.find(Boolean), currencies };
}

export const isZero = (digits: string): boolean => !/[1-9]/.test(digits);

/** Where the decimal mark is known, 1.200 has one meaning. This writes it so that it can have no other. */
export function withDecimalMark(digits: string, mark: '.' | ','): string | undefined {
  const [whole = '', fraction = '', extra] = digits.split(mark);
  if (extra !== undefined || /\D/.test(fraction) || !/^\d*$|^\d{1,3}(?:\D\d{2,3})*\D\d{3}$/.test(whole))
    return undefined;
  return `${whole.replace(/\D/g, '') || '0'}.${fraction.length === 3 ? `${fraction}0` : fraction || '0'}`;
}

export const notAnAmount = (cell: string): string =>
  cell ? `The amount “${cell}” is not understood.` : 'It has no amount.';
