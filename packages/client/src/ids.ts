// Account numbers and ids, as people type them.
import { RainforestError } from '@rainforest/protocol/errors';
import { fold } from '@rainforest/protocol/search-words';
import { hex } from '@scure/base';

export const digitsOf = (account: string): string => account.replace(/\D/g, '');

export function parseId(what: string, id: string, size = 16): Uint8Array {
  if (new RegExp(`^[0-9a-f]{${2 * size}}$`, 'i').test(id)) return hex.decode(id);
  throw new RainforestError('BAD_INPUT', `The id of ${what} has ${2 * size} hexadecimal digits.`);
}

/** Two member numbers are the same if this is. */
export const foldMemberNumber = (number: string): string => fold(number).replace(/[\s\p{P}]/gu, '');
