import { RainforestError } from '@rainforest/protocol/errors';

/** A path's names, as they compare: either slash parts them, and neither case nor Unicode form counts. */
function namesIn(path: string): string[] {
  const names = path.normalize().toLowerCase().split(/[/\\]/);
  return names.filter((name) => !['', '.', '..'].includes(name));
}

/**
 * Finds the file that a row names among those that someone chose, for a page, which cannot follow a path.
 * Two paths fit if one ends with the other, and the longer fit wins.
 */
export function finderAmong<File extends { path: string }>(files: File[]): (path: string) => File {
  const byPath = new Map<string, File[]>();
  const byEnding = new Map<string, File[]>();
  const note = (map: Map<string, File[]>, names: string[], file: File): void => {
    const key = names.join('/');
    // Two are enough to know that it is ambiguous.
    map.set(key, [...(map.get(key) ?? []), file].slice(0, 2));
  };
  for (const file of files) {
    const names = namesIn(file.path);
    note(byPath, names, file);
    for (const start of names.keys()) note(byEnding, names.slice(start), file);
  }
  return (path) => {
    const names = namesIn(path);
    const [whole = '', ...shorter] = names.map((_, start) => names.slice(start).join('/'));
    const fits = [byPath.get(whole), byEnding.get(whole), ...shorter.map((ending) => byPath.get(ending))];
    const [file, other] = fits.find(Boolean) ?? [];
    if (!file) throw new RainforestError('NOT_FOUND', `"${path}" is not among the files that you chose.`);
    if (other) {
      throw new RainforestError(
        'BAD_INPUT',
        `"${path}" could be "${file.path}" or "${other.path}". Choose only one.`,
      );
    }
    return file;
  };
}
