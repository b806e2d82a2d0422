// Which thumbnails travel together. A pack goes by position, so a new title or cover changes one pack alone.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { fields } from '@rainforest/protocol/bytes';
import type { BookIndex } from './book-index.ts';

const POSITIONS_PER_PACK = 64;
/** At about 4 KB each, some 25 MB. */
const MAX_THUMBNAILS = 6000;

export interface Pack {
  number: number;
  /** The hashes of its covers. */
  covers: string[];
}

export function packAt(index: BookIndex, number: number): Pack {
  const covers = index.coversBetween(number * POSITIONS_PER_PACK, (number + 1) * POSITIONS_PER_PACK);
  return { number, covers: [...new Set(covers)] };
}

/** The packs that every member fetches, in that order: the newest first. */
export function packsToKeep(index: BookIndex): Pack[] {
  const packs: Pack[] = [];
  let room = MAX_THUMBNAILS;
  for (let number = Math.floor(index.length / POSITIONS_PER_PACK); number >= 0 && room > 0; number--) {
    const pack = packAt(index, number);
    if (pack.covers.length > 0) packs.push(pack);
    room -= pack.covers.length;
  }
  return packs;
}

/** It changes whenever the pack does. */
export function packName({ number, covers }: Pack): string {
  return `${number}-${bytesToHex(sha256(fields('rainforest-pack-v1', ...covers)).subarray(0, 8))}`;
}
