// A continuous backup is a folder for each history of a library. docs/specifications/formats.md specifies it.
import { z } from 'zod';

export const HISTORY_FORMAT = 1;
/** The first entry of every file. */
export const HEADER = 'header.json';
/** Under a passphrase: the private key that opens the history's files, twice, since nothing opens without it. */
export const KEY_FILES = ['key', 'key-copy'];

const HISTORY = /^(library-[0-9a-f]{8})-([1-9]\d*)$/;
const FILE = /^\d{10}-[0-9a-f]{8}\.(pack|point)$/;
const FileName = z.string().regex(FILE);

/** One moment of the library. A base stands alone, and any other point holds what has changed since its parent. */
export const Point = z.object({
  parent: FileName.optional(),
  /** The further files that it needs, oldest first. */
  files: z.array(FileName),
  /** The entries of earlier files that it no longer has. */
  gone: z.array(z.string()),
  /** It holds all that was confirmed before this time. */
  madeAt: z.iso.datetime(),
  /** Of its history. */
  beganAt: z.iso.datetime(),
  height: z.int().min(1),
  /** The text of network.json. */
  network: z.string(),
});
export type Point = z.infer<typeof Point>;
export type NamedPoint = Point & { name: string };

/** With its own name in it, no file passes for another. */
export const Header = z.object({
  format: z.literal(HISTORY_FORMAT),
  name: FileName,
  point: Point.optional(),
});

export const isFile = (name: string): boolean => FILE.test(name);
export const isPoint = (name: string): boolean => isFile(name) && name.endsWith('.point');
export const numberOfFile = (name: string): number => Number.parseInt(name, 10);

export const libraryPrefix = (libraryId: string): string => libraryId.slice(0, 16);

export interface HistoryName {
  name: string;
  library: string;
  number: number;
}

/** Those names that are histories', in the order in which each library began them. */
export function historiesAmong(names: string[]): HistoryName[] {
  return names
    .flatMap((name) => {
      const [, library, number] = HISTORY.exec(name) ?? [];
      return library ? [{ name, library, number: Number(number) }] : [];
    })
    .sort((one, other) => one.number - other.number);
}
