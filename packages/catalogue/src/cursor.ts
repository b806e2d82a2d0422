import { RainforestError } from '@rainforest/protocol/errors';
import { base64urlnopad } from '@scure/base';
import type { Place } from './ordering.ts';

// UTF-16, because a key may be cut in the middle of a character.
export function cursorAt(order: string, { position, key }: Place): string {
  const text = `${order}:${position}:${key}`;
  const units = new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
  return base64urlnopad.encode(new Uint8Array(units.buffer));
}

export function placeOf(order: string, cursor: string): Place {
  const [, itsOrder, position, key = ''] = /^(\w+):(\d{1,10}):(.*)$/s.exec(textOf(cursor)) ?? [];
  if (itsOrder !== order) {
    throw new RainforestError(
      'BAD_INPUT',
      '`after` must be the `endCursor` of an earlier page with the same `sort` or `facet`.',
    );
  }
  return { key, position: Number(position) };
}

/** Empty if it is no cursor. */
function textOf(cursor: string): string {
  try {
    return String.fromCharCode(...new Uint16Array(Uint8Array.from(base64urlnopad.decode(cursor)).buffer));
  } catch {
    return '';
  }
}
