// Which account a payment is for. Whatever is in doubt is left to the treasurer.
import { fold } from '@rainforest/protocol/search-words';
import { type Entry, memberNumberKey, numbersIn, type WrittenNumbers } from '@rainforest/statement';
import type { Member } from '../accounts/member.ts';
import { digitsOf } from '../ids.ts';
import { digest, lettersAndDigits } from './digest.ts';
import type { StatementRow } from './types.ts';

export interface Match {
  member?: Member;
  matchedBy?: StatementRow['matchedBy'];
  cause?: string;
  suggested?: string | undefined;
}

/** What an entry says about its account, before the remembered payers are asked. */
export interface Clues extends Match {
  /** No remembered payer may overrule it. */
  isFinal: boolean;
  /** Empty if the file says nothing by which to know the payer again. */
  payerKey: string;
}

/** H. Michael Damm's quasigroup, with which the ledger makes the check digit. */
const DAMM =
  '0317598642709215486342068713591750983426612304597836742095815869720134894536201794386172052581436790';

export const checkDigitFits = (digits: string): boolean =>
  Array.from(digits).reduce((interim, digit) => Number(DAMM[interim * 10 + Number(digit)]), 0) === 0;

const printed = (digits: string): string => `${digits.slice(0, 4)}-${digits.slice(4)}`;
const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** The numbers from which one wrong digit, or one swap, leads to this one. */
function slipsOf(digits: string): string[] {
  return Array.from(digits).flatMap((digit, place) => {
    const [before, after] = [digits.slice(0, place), digits.slice(place + 1)];
    const swapped = before + after.slice(0, 1) + digit + after.slice(1);
    return [swapped, ...Array.from('0123456789', (other) => before + other + after)];
  });
}

/** In any order, since banks put the surname first or last. */
function isNamedIn(text: string, { name }: Member): boolean {
  const wordsOf = (words: string): string[] => fold(words).match(/\p{L}{2,}/gu) ?? [];
  const [hers, written] = [wordsOf(name), wordsOf(text)];
  return hers.length > 0 && hers.every((word) => written.includes(word));
}

export function matchOf(member: Member, matchedBy: Match['matchedBy']): Match {
  return member.closed ? { cause: `The account ${member.account} is closed.` } : { member, matchedBy };
}

export class Roll {
  readonly #byDigits: Map<string, Member>;
  readonly #byNumber = new Map<string, Member[]>();

  constructor(members: Member[]) {
    this.#byDigits = new Map(members.map((member) => [digitsOf(member.account), member]));
    for (const member of members.filter(({ memberNumber }) => memberNumber)) {
      const key = memberNumberKey(member.memberNumber);
      this.#byNumber.set(key, [...(this.#byNumber.get(key) ?? []), member]);
    }
  }

  find(account: string): Member | undefined {
    return this.#byDigits.get(digitsOf(account));
  }

  cluesIn({ reference, payer, payerAccount }: Entry): Clues {
    // Many banks put the payer's text in the place of her name.
    const text = `${reference} | ${payer}`;
    const numbers = numbersIn(text);
    const stray = this.#strayIn(numbers);
    const known = [payerAccount, payer, numbers.undated].map(lettersAndDigits).find(Boolean);
    // A payer who is remembered with a mistyped number may one day mistype another member's.
    const unknown =
      stray ??
      numbers.accounts.find(
        ({ digits, form }) => form === 'plain' && checkDigitFits(digits) && !this.#byDigits.has(digits),
      )?.digits;
    const payerKey = known ? digest(12, 'payer', known, unknown ?? '') : '';
    const named = this.#namedIn(numbers, text, stray !== undefined);
    return { payerKey, isFinal: named !== undefined, ...(named ?? this.#doubtIn(numbers, stray)) };
  }

  #namedIn({ accounts, members }: WrittenNumbers, text: string, hasStray: boolean): Match | undefined {
    const byAccount = accounts.flatMap(({ digits, form }) => {
      const member = this.#byDigits.get(digits);
      return member && (form !== 'doubtful' || isNamedIn(text, member)) ? [member] : [];
    });
    const needsMore = byAccount.length === 0 && !hasStray;
    const byNumber = members.flatMap(({ key, isClear }) =>
      (this.#byNumber.get(key) ?? []).filter((member) => isClear || (needsMore && isNamedIn(text, member))),
    );
    const [member, other] = distinct([...byAccount, ...byNumber]);
    if (!member) return undefined;
    if (other)
      return { cause: `It names more than one member: accounts ${member.account} and ${other.account}.` };
    return matchOf(member, byAccount.length > 0 ? 'account number' : 'member number');
  }

  /** A number that was surely meant for an account, and is none. */
  #strayIn({ accounts }: WrittenNumbers): string | undefined {
    return accounts.find(
      ({ digits, form }) =>
        !this.#byDigits.has(digits) && (form === 'printed' || (form === 'plain' && this.#meantBy(digits))),
    )?.digits;
  }

  #meantBy(digits: string): Member | undefined {
    const [member, other] = distinct(slipsOf(digits).flatMap((slip) => this.#byDigits.get(slip) ?? []));
    return other ? undefined : member;
  }

  #doubtIn({ accounts, members }: WrittenNumbers, stray: string | undefined): Match {
    const unknown = (digits: string): Match => ({
      cause: checkDigitFits(digits)
        ? `No account has the number ${printed(digits)}.`
        : `The number ${printed(digits)} is mistyped: its check digit does not fit.`,
      suggested: this.#meantBy(digits)?.account,
    });
    if (stray) return unknown(stray);
    const [buried] = accounts.flatMap(({ digits }) => this.#byDigits.get(digits) ?? []);
    if (buried) {
      const cause = `The digits of account ${buried.account} are in it, but seem to be a date or some other number.`;
      return { cause, suggested: buried.account };
    }
    const [likely] = members.flatMap(({ key }) => this.#byNumber.get(key) ?? []);
    if (likely) {
      const cause = `${likely.memberNumber} is a member number, but nothing says that it is meant as one.`;
      return { cause, suggested: likely.account };
    }
    const other = accounts.find(({ form }) => form === 'plain');
    if (other) return unknown(other.digits);
    const number = members.find(({ isClear }) => isClear)?.key;
    if (!number) return { cause: 'It names no account.' };
    return {
      cause: `It names no account, and no member has the number ${number}. If that is an invitation’s, credit this file again once it is used.`,
    };
  }
}
