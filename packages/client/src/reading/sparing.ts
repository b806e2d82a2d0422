// Which stored versions a change leaves standing: those that she had not seen, though her device had.
import type { Sparing, Version } from './registers.ts';
import type { Mark, Position } from './types.ts';

const MOST_OTHER_POSITIONS = 4;

export function positionsBesides({ place }: Position, replacing: string[] | undefined): Sparing {
  return (versions) =>
    (versions as Version<Position>[])
      .slice(replacing ? 0 : 1)
      .filter(({ value }) => value && value.place !== place && !replacing?.includes(value.place))
      .slice(0, MOST_OTHER_POSITIONS);
}

/** Notes that were written apart are shown with a blank line between them. */
const holds = (shown: string | undefined, note: string): boolean =>
  `\n\n${shown ?? ''}\n\n`.includes(`\n\n${note}\n\n`);

/** The versions whose note is in none of the given marks. */
export function notesBesides(...known: Mark[]): Sparing {
  return (versions) =>
    (versions as Version<Mark>[]).filter(
      ({ value }) => value?.note && !known.some(({ note }) => holds(note, value.note ?? '')),
    );
}

/** Her edit of `from`, on top of what the mark has become meanwhile. What she left alone follows the other change. */
export function rebased(edited: Mark, from: Mark, current: Mark | undefined): { mark: Mark; spare: Sparing } {
  const colour = current && edited.colour === from.colour ? current.colour : edited.colour;
  return current && edited.note === from.note
    ? { mark: { ...edited, colour, note: current.note }, spare: () => [] }
    : { mark: { ...edited, colour }, spare: notesBesides(from, edited) };
}
