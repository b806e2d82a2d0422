// Checks a pinned run from what a ledger holds of it. The ledger vouches for who posted each envelope, so even one
// that bears no valid signature has an author.
import { CoreError } from '../core.ts';
import type { Bytes } from '../liboqs-bytes.ts';
import { bodiesOf, KINDS, openEnvelope, type Position } from './envelopes.ts';
import type { CommitteeKey } from './key.ts';
import type { Primitives } from './primitives.ts';
import type { Terms } from './requests.ts';
import { blame } from './roster.ts';
import { combineRun, readS1, readS2 } from './signing-rounds.ts';

/** What one member of the line-up has posted. */
export interface Post {
  member: number;
  s1: Uint8Array;
  s2?: Uint8Array | undefined;
  s3?: Uint8Array | undefined;
}

function isFrom(use: Primitives, at: Position, kind: number, member: number, wire: Uint8Array): boolean {
  try {
    return openEnvelope(use, at, kind, wire).sender === member;
  } catch (error) {
    if (error instanceof CoreError) return false;
    throw error;
  }
}

/** Returns the round's envelopes once all are in. */
function posted(
  use: Primitives,
  at: Position,
  posts: readonly Post[],
  round: 's2' | 's3',
): Uint8Array[] | undefined {
  const wires = posts.flatMap(({ member, [round]: wire }) => {
    if (wire && !isFrom(use, at, round === 's2' ? KINDS.S2 : KINDS.S3, member, wire)) {
      blame(at.roster, member, 'a message that does not belong to the run');
    }
    return wire ? [wire] : [];
  });
  return wires.length === posts.length ? wires : undefined;
}

/** Names a member who cheated, as a Misbehaviour. Otherwise returns the signature, if the run is complete and gave one. */
export function auditRun(
  use: Primitives,
  key: CommitteeKey,
  terms: Terms,
  posts: readonly Post[],
): Bytes | undefined {
  const s1 = posts.map((post) => post.s1);
  const lineUp = readS1(use, key, terms, s1);
  const s2 = posted(use, lineUp, posts, 's2');
  const s3 = s2 && posted(use, readS2(use, { ...lineUp, commitments: bodiesOf(lineUp) }, s2), posts, 's3');
  return s3 && combineRun(use, key, terms, { s1, s2, s3 });
}
