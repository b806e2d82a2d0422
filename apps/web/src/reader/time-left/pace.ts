// How fast she reads, in letters a minute. It is kept on this device, and says nothing of any book.

const KEY = 'rainforest.reader.pace';
/** About 240 words of English. */
const USUAL = 1100;
/** Outside these she was away, or leafing through. */
const [SLOWEST, FASTEST] = [200, 5000];
/** In minutes: the shortest stretch that is measured, and about how much reading the average remembers. */
const [SHORTEST, MEMORY] = [1 / 3, 20];

/** How far she had come in a part of the book, and when. */
export interface Reached {
  part: number;
  letters: number;
  at: number;
}

export const pace = (): number => Number(localStorage.getItem(KEY)) || USUAL;

/** Learns from the stretch between the two, and returns the start of the next. */
export function learnPace(from: Reached | undefined, to: Reached): Reached {
  if (from?.part !== to.part || to.letters < from.letters) return to;
  const minutes = (to.at - from.at) / 60_000;
  if (minutes < SHORTEST) return from;
  const measured = (to.letters - from.letters) / minutes;
  if (measured >= SLOWEST && measured <= FASTEST) {
    localStorage.setItem(KEY, String(pace() + ((measured - pace()) * minutes) / (minutes + MEMORY)));
  }
  return to;
}
