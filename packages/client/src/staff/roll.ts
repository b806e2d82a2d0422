import { actions, type Enclave } from '@rainforest/protocol/channel';
import type { Member } from '@rainforest/protocol/messages';
import { inLanes } from '../lanes.ts';

/** A cursor counts hundredths of the list. */
const END = 100;
/** The enclave waits for its peer at each member, so it can serve several parts of the list at once. */
const PARTS = 3;

/** Every member, in no particular order. */
export async function readRoll(enclave: Enclave): Promise<Member[]> {
  // The last answer of one part runs on into the next.
  const byAccount = new Map<string, Member>();
  const readFrom = async (cursor: number): Promise<number> => {
    const { members, next } = await enclave.read(actions.listMembers, { cursor });
    for (const member of members) byAccount.set(member.account, member);
    return next || END;
  };
  const rest = await readFrom(0);
  const startOf = (part: number): number => Math.round(rest + ((END - rest) * part) / PARTS);
  await inLanes(PARTS, [...Array(PARTS).keys()], async (part) => {
    for (let cursor = startOf(part); cursor < startOf(part + 1);) cursor = await readFrom(cursor);
  });
  return [...byAccount.values()];
}
