// A file can be replaced, so a place means something only in the version in which it was made.
import type { Anchor, Findings, Mark } from '@rainforest/client';

export interface FileVersion {
  id: string;
  contentId: string;
}

export interface ShownMark<Kept extends Mark = Mark> {
  mark: Kept;
  /** `sought` until it has been looked for in this version. */
  standing: 'placed' | 'sought' | 'unplaced';
  /** In this version. Undefined unless it is placed. */
  place: string | undefined;
  progress: number | undefined;
}

/** A place that names no version was stored before files could be replaced, and so belongs to the first. */
export const belongsTo = (file: FileVersion, { contentId = file.id }: Anchor): boolean =>
  contentId === file.contentId;

/** The marks as they lie in one version, in its order. `findings` are those that are not yet kept with them. */
export function shownIn<Kept extends Mark>(
  file: FileVersion,
  marks: Kept[],
  findings: Findings = {},
): ShownMark<Kept>[] {
  return marks
    .map((mark): ShownMark<Kept> => {
      const kept = mark.found?.[file.contentId];
      const found = belongsTo(file, mark) ? mark : kept === undefined ? findings[mark.id] : kept;
      const standing = found ? 'placed' : found === null ? 'unplaced' : 'sought';
      return { mark, standing, place: found?.place, progress: (found ?? mark).progress };
    })
    .sort((a, b) => (a.progress ?? 0) - (b.progress ?? 0));
}
