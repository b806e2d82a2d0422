/** Words follow the page's language; the order of day and month follows the person's, where that is English too. */
function locale(): string {
  return navigator.languages.find((language) => language.startsWith('en')) ?? 'en';
}

export function formatDate(date: Date | string): string {
  return new Date(date).toLocaleDateString(locale(), { dateStyle: 'long' });
}

export function formatTime(date: Date | string): string {
  return new Date(date).toLocaleTimeString(locale(), { timeStyle: 'short' });
}

/** A year, a month or a day of the calendar, which no time zone may shift. */
export function formatPublished(iso: string): string {
  const [year, month, day] = iso.split('-');
  if (!month) return year ?? iso;
  const parts = { year: 'numeric', month: 'long', day: day ? 'numeric' : undefined } as const;
  return new Date(iso).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });
}

export function formatSize(bytes: number): string {
  const [value, unit] = bytes < 1e6 ? [Math.ceil(bytes / 1e3), 'kilobyte'] : [bytes / 1e6, 'megabyte'];
  return value.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString(locale())} ${amount === 1 ? one : many}`;
}
