import {
  type Denomination,
  notACurrency,
  possibleDecimals,
  storedDenomination,
} from '@rainforest/protocol/currencies';
import { RainforestError } from '@rainforest/protocol/errors';

/** Half of what a balance holds, so that a deposit always fits on top of too little. */
const MAX_AMOUNT = 2 ** 31 - 1;

/** Whole units, bare or in groups under one separator, and then perhaps a fraction under another. */
const NUMBER =
  /^(?<whole>\d*|[1-9]\d{0,2}(?<group>[.,'’ ])(?:\d{2,3}\k<group>)*\d{3})(?:(?<point>[.,])(?<fraction>\d*))?$/u;

/** A bare code will do only where every library has the same decimals. */
function unitOf(given: Denomination | string): Denomination {
  if (typeof given !== 'string') return given;
  if (!/^[A-Z]{3}$/i.test(given)) throw notACurrency();
  const unit = storedDenomination({ currency: given.toUpperCase() });
  if (unit.decimals !== null) return unit;
  throw new RainforestError(
    'BAD_INPUT',
    `Libraries differ on the decimals of ${given}. Pass the library’s facts in place of the code.`,
  );
}

function settledDecimals({ currency, decimals }: Denomination): number {
  if (decimals !== null) return decimals;
  throw new RainforestError(
    'BAD_INPUT',
    `This library has yet to say whether its amounts in ${currency} have decimals. A librarian answers that once, at the desk or with \`rainforest decimals\`.`,
  );
}

/** Takes the library's facts, or a currency's code. While the decimals are not settled, it gives both readings. */
export function formatAmount(minorUnits: number, library: Denomination | string, locale?: string): string {
  const { currency, decimals } = unitOf(library);
  const readings = (decimals === null ? possibleDecimals(currency) : [decimals]).map((digits) => {
    const fraction = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    const format = new Intl.NumberFormat(locale, { style: 'currency', currency, ...fraction });
    return format.format(minorUnits / 10 ** digits);
  });
  return readings.join(' or ');
}

/** With no symbol or grouping, for a field or a spreadsheet. */
export function plainAmount(minorUnits: number, library: Denomination): string {
  const decimals = settledDecimals(library);
  return (minorUnits / 10 ** decimals).toFixed(decimals);
}

/** Reads an amount as people write it ("9.99", "9,99 €", "$1,200.00") into minor units. It never guesses. */
export function parseAmount(text: string, library: Denomination | string): number {
  const unit = unitOf(library);
  const [currency, decimals] = [unit.currency, settledDecimals(unit)];
  const bare = withoutCurrency(text, currency);
  const refuse = (why: string): RainforestError =>
    new RainforestError('BAD_INPUT', `The amount “${text}” ${why}.`);
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(bare)) {
    const thousands = bare.replace(/\D/, '');
    if (decimals === 0) return Number(thousands);
    if (decimals < 3) throw refuse(`is ambiguous. Write ${thousands}, or give at most ${decimals} decimals`);
  }
  const { whole = '', group, point, fraction = '' } = NUMBER.exec(bare)?.groups ?? {};
  if (!(whole + fraction) || (group && group === point)) {
    throw refuse(`is not an amount of ${currency}, such as ${(9.99).toFixed(decimals)}`);
  }
  if (/[1-9]/.test(fraction.slice(decimals))) throw refuse(`has more decimals than ${currency} does`);
  const amount = Number(whole.replace(/\D/g, '') + fraction.slice(0, decimals).padEnd(decimals, '0'));
  if (amount > MAX_AMOUNT) {
    throw new RainforestError(
      'TOO_LARGE',
      `An amount may be at most ${formatAmount(MAX_AMOUNT, unit, 'en')}.`,
    );
  }
  return amount;
}

/** Drops this currency's code or symbol from either end. Any other stays, and is refused. */
function withoutCurrency(text: string, currency: string): string {
  const symbols = (['symbol', 'narrowSymbol'] as const)
    .map((currencyDisplay) => new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay }))
    .flatMap((format) => format.formatToParts(1))
    .filter((part) => part.type === 'currency')
    .map((part) => part.value.toUpperCase());
  const typed = text.normalize('NFKC').toUpperCase().trim();
  for (const mark of [currency, ...symbols]) {
    if (typed.startsWith(mark)) return typed.slice(mark.length).trim();
    if (typed.endsWith(mark)) return typed.slice(0, -mark.length).trim();
  }
  return typed;
}

export function checkAmount(minorUnits: number, what: string): void {
  if (!Number.isInteger(minorUnits) || minorUnits < 0 || minorUnits > MAX_AMOUNT) {
    throw new RainforestError(
      'BAD_INPUT',
      `${what} must be a whole number of minor units, from 0 to ${MAX_AMOUNT}.`,
    );
  }
}

export function checkPositiveAmount(minorUnits: number, what: string): void {
  checkAmount(minorUnits, what);
  if (minorUnits === 0) throw new RainforestError('BAD_INPUT', `${what} must be more than nothing.`);
}
