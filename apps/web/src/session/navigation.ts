// Next.js takes a fragment for a place in the page, and does not scroll at all when it finds no such place.
let owesScroll = false;

/** Back and Forward keep their place, which the browser restores. */
export function noteNavigation(url: string, kind: 'push' | 'replace' | 'traverse'): void {
  owesScroll = kind !== 'traverse' && url.includes('#');
}

export function scrollIfArrived(): void {
  if (owesScroll) scrollTo({ top: 0, behavior: 'instant' });
  owesScroll = false;
}
