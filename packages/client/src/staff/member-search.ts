import { RainforestError } from '@rainforest/protocol/errors';
import { fold, searchWords } from '@rainforest/protocol/search-words';
import type { Member } from '../accounts/member.ts';
import { foldMemberNumber } from '../ids.ts';

export type MemberGroup =
  'all' | 'subscribed' | 'lapsing' | 'unsubscribed' | 'staff' | 'suspended' | 'refund' | 'closed';

export interface MemberQuery {
  /** Parts of her name, her account number or her member number, in any letter case and with or without accents. */
  words?: string;
  /** `lapsing` are in their last month, and `refund` have one on offer. Closed accounts are in no group but theirs. */
  group?: MemberGroup;
}

const GROUPS: Record<MemberGroup, (member: Member, runningMonth: number) => boolean> = {
  all: () => true,
  subscribed: ({ paidThrough }, month) => paidThrough >= month,
  lapsing: ({ paidThrough }, month) => paidThrough === month,
  unsubscribed: ({ paidThrough }, month) => paidThrough < month,
  staff: ({ roles }) => roles.some((role) => role !== 'reader'),
  suspended: ({ suspended }) => suspended,
  refund: ({ refund }) => refund !== null,
  closed: () => true,
};

/** Sorts by name and folds once, so that each keystroke is only a scan. */
export function memberSearch(members: Member[], runningMonth: number): (query: MemberQuery) => Member[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const entries = members
    .toSorted((a, b) => collator.compare(a.name, b.name))
    .map((member) => ({
      member,
      text: `${fold(member.name)} ${member.account.replace('-', '')} ${foldMemberNumber(member.memberNumber)}`,
    }));
  return ({ words = '', group = 'all' }) => {
    if (!Object.hasOwn(GROUPS, group))
      throw new RainforestError('BAD_INPUT', `\`group\` must be one of ${Object.keys(GROUPS).join(', ')}.`);
    // A number stays whole, so that M-1 does not find everyone with an M and a 1.
    const wanted = searchWords(
      words.replace(/\S+/g, (word) => (/\d/.test(word) ? foldMemberNumber(word) : word)),
    );
    return entries
      .filter(({ text }) => wanted.every((word) => text.includes(word)))
      .map(({ member }) => member)
      .filter((member) => member.closed === (group === 'closed') && GROUPS[group](member, runningMonth));
  };
}
