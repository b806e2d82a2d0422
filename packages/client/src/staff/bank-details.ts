import { RainforestError } from '@rainforest/protocol/errors';
import type { BankDetails } from '../facts.ts';

const compact = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\s.-]/g, '')
    .toUpperCase();

/** As the ledger stores them, and undefined for none. One wrong digit would send every member's money astray. */
export async function checkBankDetails(bank: Partial<BankDetails> | null): Promise<BankDetails | undefined> {
  const [iban, bic] = [compact(bank?.iban ?? '').replace(/^IBAN:?/, ''), compact(bank?.bic ?? '')];
  const [holder, text] = [bank?.holder?.trim() ?? '', bank?.text?.replace(/\r\n?/g, '\n').trim() ?? ''];
  if (!(holder || iban || bic || text)) return undefined;
  const { isValidBIC, isValidIBAN } = await import('ibantools');
  if (iban && !isValidIBAN(iban))
    throw new RainforestError('BAD_INPUT', 'The IBAN is mistyped: its length or its check digits are wrong.');
  if (bic && !isValidBIC(bic))
    throw new RainforestError(
      'BAD_INPUT',
      'A BIC has 8 or 11 letters and digits, with a country’s code in places 5 and 6.',
    );
  if (iban && !holder)
    throw new RainforestError('BAD_INPUT', 'An IBAN needs the name of the account’s holder.');
  return { holder, iban, bic, text };
}
