import type { BankDetails } from '@rainforest/client';

const LONGEST_NAME = 70;
const MOST_BYTES = 331;
const MOST_CENTS = 99_999_999_999;

/** The text of a QR code that fills in a transfer in euros (EPC069-12, version 2, in UTF-8). Null if there can be none. */
export function transferCode(
  { holder, iban, bic }: BankDetails,
  cents: number,
  reference: string,
): string | null {
  if (!holder || !iban || cents < 1 || cents > MOST_CENTS) return null;
  const name = Array.from(holder.replace(/\s+/g, ' ')).slice(0, LONGEST_NAME).join('');
  const [purpose, structuredReference] = ['', ''];
  const amount = `EUR${(cents / 100).toFixed(2)}`;
  const text = [
    'BCD',
    '002',
    '1',
    'SCT',
    bic,
    name,
    iban,
    amount,
    purpose,
    structuredReference,
    reference,
  ].join('\n');
  return new TextEncoder().encode(text).length > MOST_BYTES ? null : text;
}
