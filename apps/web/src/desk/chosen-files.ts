// A browser lets a page read a file only as it was when she chose it. Both the page and its worker load this.
import { RainforestError } from '@rainforest/protocol/errors';
import { FORMATS } from '@rainforest/protocol/formats';

/** Of every format that a title can have. */
export const EXTENSIONS = Object.values(FORMATS).map(({ extension }) => extension);

/** A file with its path inside whatever folder was chosen. */
export interface ChosenFile {
  path: string;
  file: File;
}

export const isVisible = ({ path }: ChosenFile): boolean => !/(?:^|\/)\./.test(path);

export async function readChosen(file: File, offset: number, length: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(offset, offset + length).arrayBuffer());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new RainforestError(
      'BAD_INPUT',
      `"${file.name}" has changed or moved since you chose it, or may not be read. Choose it again.`,
    );
  }
}

/** What is chosen adds up. A corrected file takes the place of its stale self, even if that came in a folder. */
export async function addChosen(earlier: ChosenFile[], chosen: ChosenFile[]): Promise<ChosenFile[]> {
  const paths = new Set(chosen.map(({ path }) => path));
  const names = new Set(chosen.map(({ file }) => file.name));
  const others = earlier.filter(({ path }) => !paths.has(path));
  const reads = await Promise.allSettled(
    others.map(async ({ file }) => names.has(file.name) && readChosen(file, 0, 1)),
  );
  return [...others.filter((_, place) => reads[place]?.status === 'fulfilled'), ...chosen];
}
