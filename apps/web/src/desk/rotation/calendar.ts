const DAY_MS = 86_400_000;

/** Days until the due date, a started one included; or, below zero, whole days past it. */
export function daysUntil(dueAt: string): number {
  return Math.ceil((Date.parse(dueAt) - Date.now()) / DAY_MS);
}
