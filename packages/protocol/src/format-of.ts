import { RainforestError } from './errors.ts';
import { type BookFormat, FORMAT_NAMES } from './formats.ts';
import * as wire from './gen/rainforest/library/v1/books_pb.ts';

/** The name of the format that a file's record gives by number. */
export function formatOf({ id, format }: wire.TitleFile): BookFormat {
  const name = FORMAT_NAMES.find((each) => wire.BookFormat[each] === format);
  if (name) return name;
  throw new RainforestError(
    'DAMAGED',
    `Book ${id} has a format that this build lacks. Use a newer Rainforest.`,
  );
}
