import { RainforestError } from '@rainforest/protocol/errors';

export const MAX_BYTES = 32 * 2 ** 20;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 200;
/** No bank passes on more of a payer's text. */
const MAX_TEXT = 2000;

export const tooManyRows = (): RainforestError =>
  new RainforestError('TOO_LARGE', 'A statement may have at most 100,000 rows. Export a shorter period.');

/** One line, without the marks that hide text or turn it about. */
export function tidy(...parts: (string | undefined)[]): string {
  return [...new Set(parts)]
    .join(' ')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_TEXT);
}
