import { RainforestError } from '@rainforest/protocol/errors';
import type { Place } from './ordering.ts';

// UTF-16, because a key may be cut in the middle of a character.
export function cursorAt(order: string, { position, key }: Place): string {
  return Buffer.from(`${order}:${position}:${key}`, 'utf16le').toString('base64url');
}

export function placeOf(order: string, cursor: string): Place {
  const [, itsOrder, position, key = ''] =
    /^(\w+):(\d{1,10}):(.*)$/s.exec(Buffer.from(cursor, 'base64url').toString('utf16le')) ?? [];
  if (itsOrder !== order) {
    throw new RainforestError(
      'BAD_INPUT',
      '`after` must be the `endCursor` of an earlier page with the same `sort` or `facet`.',
    );
  }
  return { key, position: Number(position) };
}
