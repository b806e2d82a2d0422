// Next.js takes a fragment for a place in the page, and does not scroll at all when it finds no such place.
let owesScroll = false;
let lastKind: 'push' | 'replace' | 'traverse' | undefined;

/** Back and Forward keep their place, which the browser restores. */
export function noteNavigation(url: string, kind: 'push' | 'replace' | 'traverse'): void {
  lastKind = kind;
  owesScroll = kind !== 'traverse' && url.includes('#');
}

/** Whether she came to this screen by Back, Forward or a reload. */
export function isReturn(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return lastKind ? lastKind === 'traverse' : load?.type !== 'navigate';
}

export function scrollIfArrived(): void {
  if (owesScroll) scrollTo({ top: 0, behavior: 'instant' });
  owesScroll = false;
}
