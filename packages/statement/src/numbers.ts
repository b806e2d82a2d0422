// The numbers in a payer's text that could name a member, set apart from dates, amounts and IBANs.

export interface WrittenNumbers {
  /** Each run of eight digits, however it is spaced. */
  accounts: {
    digits: string;
    /** `printed` is 1234-5671 or 1234 5671. `doubtful` is part of a longer number, or reads as a date. */
    form: 'printed' | 'plain' | 'doubtful';
  }[];
  /** Whatever could be one of the library's own member numbers, by `memberNumberKey`. */
  members: { key: string; isClear: boolean }[];
  /** The text without its dates, which is what stays the same in a standing order. */
  undated: string;
}

/** Stands where something was taken out, so that its neighbours do not join. */
const GAP = ' | ';
const ALONE = (pattern: string): RegExp => new RegExp(`(?<!\\d[./-]?)(?:${pattern})(?![./-]?\\d)`, 'g');
const [DAY, MONTH, YEAR] = ['(?:0?[1-9]|[12]\\d|3[01])', '(?:0?[1-9]|1[0-2])', '20[1-4]\\d'];
const DATES = ALONE(
  `${YEAR}[./-]${MONTH}(?:[./-]${DAY})?|${DAY}[./-]${DAY}[./-](?:${YEAR}|\\d\\d)|${MONTH}[./-]${YEAR}|\\d\\d?:\\d\\d(?::\\d\\d)?`,
);
const AMOUNTS = ALONE('\\d{1,3}(?:[.,]\\d{3})*[.,]\\d\\d|\\d{4}[.,]\\d\\d');
const BARE_DATE = new RegExp(
  `^(?:${YEAR}(?:0[1-9]|1[0-2])[0-3]\\d|[0-3]\\d[0-3]\\d${YEAR}|${YEAR}\\D+${YEAR})$`,
);
const IS_YEAR = new RegExp(`^${YEAR}$`);

const MEMBER_WORD =
  /(?:MEMBER|MITGLIEDS?|MITGL|MNR|READER|LESER|LID|ADHERENTE?|MEMBRE|SOCI[OA]|MEDLEM)[ .-]*(?:NUMBER|NUMMER|NUMERO|NO|NR|ID)?[ .:#-]*$|MEMBERSHIP[ .-]*(?:NUMBER|NO|NR|ID|#)[ .:#-]*$/;
const FEE_WORD =
  /(?:^|BEITRAG|MEMBERSHIP|SUBSCRIPTION|\bDUES|\bFEE|LIBRARY|BIBLIOTHEK|CONTRIBUTIE|COTISATION|CUOTA|\bREF|REFERENCE)[ .:#-]*(?:NO|NR)?[ .:#-]*$/;
const OTHER_WORD =
  /\b(?:INVOICE|INV|RECHNUNG|RECHNUNGS|RG|(?<!STANDING )ORDER|BESTELLUNG|FACTURE|FACTURA|FACTUUR|TEL|PHONE)[ .-]*(?:NUMBER|NUMMER|NO|NR)?[ .:#-]*$/;

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .toUpperCase();

/** The same for M-0042, m 42 and M42. */
export const memberNumberKey = (number: string): string =>
  plain(number)
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/(?<!\d)0+(?=\d)/g, '');

export function numbersIn(reference: string): WrittenNumbers {
  const undated = plain(reference).replace(DATES, GAP);
  const text = withoutIbans(undated)
    .replace(/\bRF\d\d/g, GAP)
    .replace(AMOUNTS, GAP);
  return { accounts: accountsIn(text), members: membersIn(text), undated };
}

/** Its check digits tell where an IBAN ends and the next number starts. */
function withoutIbans(text: string): string {
  let rest = '';
  let from = 0;
  for (const { index } of text.matchAll(/\b[A-Z]{2}\d\d/g)) {
    if (index < from) continue;
    const groups = /^[A-Z\d ]+/.exec(text.slice(index, index + 43))?.[0].split(' ') ?? [];
    const iban = groups.map((_, last) => groups.slice(0, last + 1).join(' ')).find(isIban);
    if (!iban) continue;
    rest += text.slice(from, index) + GAP;
    from = index + iban.length;
  }
  return rest + text.slice(from);
}

function isIban(written: string): boolean {
  const iban = written.replaceAll(' ', '');
  if (iban.length < 15 || !/^(?:\w{4} )*\w+$/.test(written)) return false;
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) =>
    String(parseInt(letter, 36)),
  );
  return BigInt(digits) % 97n === 1n;
}

const wordsBefore = (text: string, index: number): string =>
  index > 40 ? GAP + text.slice(index - 40, index) : text.slice(0, index);

function accountsIn(text: string): WrittenNumbers['accounts'] {
  const found: WrittenNumbers['accounts'] = [];
  for (const { 0: chain, index } of text.matchAll(/\d+(?:[ ._/-]{1,3}\d+)*/g)) {
    const groups = [...chain.matchAll(/\d+/g)];
    const before = wordsBefore(text, index);
    // A phone's or a card's number, written in groups, has eight digits in it too.
    const isLong = chain.replace(/\D/g, '').length > 14 || /^0\d\d+[ /]/.test(chain) || before.endsWith('+');
    for (const [first, { index: start }] of groups.entries()) {
      const eight = /^(?:0+(?=\d{8}\b))?[1-9](?:\D*\d){7}(?!\d)/.exec(chain.slice(start, start + 40))?.[0];
      if (!eight) continue;
      const [ahead, behind] = [
        chain.slice(0, start).slice(-3),
        chain.slice(start + eight.length).slice(0, 3),
      ];
      const isOneWord = /^\d{4}-?\d+$/.test(eight) && !/\d[.-]$/.test(ahead) && !/^[.-]\d/.test(behind);
      const isDoubtful =
        BARE_DATE.test(eight) || (isLong && !isOneWord) || (first === 0 && OTHER_WORD.test(before));
      const isPrinted = /^\d{4}(?:-| | - )\d{4}$/.test(eight);
      const form = isDoubtful ? 'doubtful' : isPrinted ? 'printed' : 'plain';
      found.push({ digits: eight.replace(/\D/g, '').slice(-8), form });
    }
  }
  return found;
}

/** A member number has no check digit, so it is clear only by its letters or by the word before it. */
function membersIn(text: string): WrittenNumbers['members'] {
  return [...text.matchAll(/[\p{L}\d]+(?:[./-][\p{L}\d]+)*/gu)].flatMap(({ 0: word, index }) => {
    const digitsAt = word.search(/\d/);
    if (digitsAt < 0) return [];
    const [before, after] = [
      wordsBefore(text, index),
      text.slice(index + word.length, index + word.length + 12),
    ];
    if (OTHER_WORD.test(before)) return [];
    const [lead, number] = [before + word.slice(0, digitsAt), word.slice(digitsAt)];
    // As in an account number with a space in it. A year may follow.
    const isPart =
      /\d[ -]+$/.test(lead) || (/^[ -]+\d/.test(after) && !IS_YEAR.test(after.trim().slice(0, 5).trim()));
    const isLabelled = IS_YEAR.test(number)
      ? MEMBER_WORD.test(lead) && /(?:NO|NR|ID|NUM\w+|#)\W*$/.test(lead)
      : MEMBER_WORD.test(lead) || (FEE_WORD.test(lead) && number.length > 2);
    const prefix = digitsAt === 0 ? /(?<!\p{L})\p{L}{1,4}(?= $)/u.exec(before)?.[0] : undefined;
    return [
      { key: memberNumberKey(number), isClear: isLabelled && !isPart },
      ...(digitsAt > 0
        ? [{ key: memberNumberKey(word), isClear: word.length > 3 || MEMBER_WORD.test(before) }]
        : []),
      ...(prefix ? [{ key: memberNumberKey(prefix + word), isClear: word.length > 2 && !isPart }] : []),
    ];
  });
}
