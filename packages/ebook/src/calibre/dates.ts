// Calibre keeps a date of publication as a moment.

const MOMENT = /\d:\d\d/;
const MINUTE_MS = 60_000;
/** Midnight in a time zone up to eleven hours east of Greenwich. */
const EASTERN_MIDNIGHT = /^(\d{4}-\d\d-\d\d)T(?:1[3-9]|2\d):(?:00|15|30):00(?:\.0+)?(?:\+00:00|Z)$/;

/** A conversion stamps a book that has no date with the present moment. */
export function isTimeOfAdding(published: string, added = ''): boolean {
  return MOMENT.test(published) && Math.abs(Date.parse(published) - Date.parse(added)) < MINUTE_MS;
}

/** A day that was chosen in Calibre is its local midnight, which `metadata.opf` gives in UTC, on the day before. */
export function dayChosen(published: string): string {
  const day = Date.parse(EASTERN_MIDNIGHT.exec(published)?.[1] ?? '');
  return Number.isNaN(day) ? published : new Date(day + 24 * 60 * MINUTE_MS).toISOString();
}
