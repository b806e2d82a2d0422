/** Each currency's code, and what to call it in a list. */
export function currencies(): Record<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'currency', fallback: 'code' });
  return Object.fromEntries(
    Intl.supportedValuesOf('currency').map((code) => [code, `${code} – ${names.of(code) ?? ''}`]),
  );
}
