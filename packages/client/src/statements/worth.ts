// What an entry is worth to this library, or why it is no payment to it.
import { CURRENCIES, type Denomination } from '@rainforest/protocol/currencies';
import { hasCode } from '@rainforest/protocol/errors';
import type { Entry } from '@rainforest/statement';
import { parseAmount } from '../billing/money.ts';

export interface Worth {
  amount: number | null;
  currency: string;
  fault: string | undefined;
}

type Reading = { amount: number; fault?: never } | { amount?: never; fault: string };

function tryAmount(text: string, unit: Denomination | string): Reading {
  try {
    return { amount: parseAmount(text, unit) };
  } catch (error) {
    if (!hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) throw error;
    // Its advice on how to type the amount is no help with a bank's file.
    return {
      fault: error.message.replace(/(?<=is ambiguous\. ).*/, 'Say which decimal mark this file has.'),
    };
  }
}

/** Some banks spell a currency their own way. */
const SPELLINGS: Partial<Record<string, string>> = { EURO: 'EUR', FR: 'CHF', SFR: 'CHF' };

export function worthReader(library: Denomination): (entry: Entry) => Worth {
  // Reading an amount is slow, and a statement has few different ones.
  const readings = new Map<string, Reading>();
  function read(text: string, currency: string): Reading {
    const key = `${currency} ${text}`;
    const reading = readings.get(key) ?? tryAmount(text, currency === library.currency ? library : currency);
    readings.set(key, reading);
    return reading;
  }

  return (entry) => {
    const foreign = entry.currencies
      .map((mark) => mark.toUpperCase().replace(/\.$/, ''))
      .map((mark) => SPELLINGS[mark] ?? mark)
      .find((mark) => /\d/.test(mark) || read(`1 ${mark}`, library.currency).fault);
    const currency = foreign ?? library.currency;
    const isKnown = !foreign || CURRENCIES.includes(foreign);
    const { amount = null, fault } = entry.amount && isKnown ? read(entry.amount, currency) : {};
    const causes = [
      entry.isDebit && 'It is a debit.',
      foreign && `It is in ${foreign}, and the library’s currency is ${library.currency}.`,
      entry.fault,
      fault,
      amount === 0 && 'Its amount is zero.',
      entry.isReversal && 'It takes back or returns an earlier payment.',
    ];
    return {
      amount: amount && entry.isDebit ? -amount : amount,
      currency,
      fault: causes.find(Boolean) || undefined,
    };
  };
}
