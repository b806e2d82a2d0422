import { CURRENCIES } from '@rainforest/protocol/currencies';

/** Each currency's code, and what to call it in a list. The library's `present` one may have left the standard. */
export function currencies(present?: string): Record<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'currency', fallback: 'code' });
  const codes = present ? [...CURRENCIES, present] : CURRENCIES;
  return Object.fromEntries(codes.map((code) => [code, `${code} – ${names.of(code) ?? ''}`]));
}
