// A payment's identity, which is written into the reference of its deposit. docs/specifications/statements.md explains it.
import type { Entry } from '@rainforest/statement';
import { digest, lettersAndDigits } from './digest.ts';

/** All but the day are short hashes. */
export interface Identity {
  day: string;
  /** Of the amount, the payer and her text. */
  text: string;
  /** Of the bank's id, or else of what is left of the text in any encoding. */
  mark: string;
  dialect: string;
}

const REFERENCE = /^Bank (?<day>[\d-]{10}) (?<text>\w{12})(?<mark>\w{6})(?<dialect>\w{4})\/\d+$/;

const ascii = (text: string): string => text.normalize().replace(/\W/g, '').toUpperCase();

/** For the entries of one file, in turn. Identical ones are numbered, so that each is a payment. */
export function identifier(
  dialect: string,
): (entry: Entry, amount: number) => Identity & { reference: string } {
  const seen = new Map<string, number>();
  const dialectHash = digest(4, 'dialect', dialect);
  return ({ day, payer, payerAccount, reference, id }, amount) => {
    const words = [String(amount), payer, payerAccount, reference];
    const text = digest(12, 'text', ...words.map(lettersAndDigits));
    const mark = id ? digest(6, 'id', id) : digest(6, 'ascii', ...words.map(ascii));
    const stem = `Bank ${day} ${text}${mark}${dialectHash}`;
    const ordinal = (seen.get(stem) ?? 0) + 1;
    seen.set(stem, ordinal);
    return { day, text, mark, dialect: dialectHash, reference: `${stem}/${ordinal}` };
  };
}

/** Undefined for a deposit that is from no statement. */
export function identityIn(reference: string): Identity | undefined {
  return REFERENCE.exec(reference)?.groups as Identity | undefined;
}
