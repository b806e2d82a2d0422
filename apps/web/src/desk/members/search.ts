import type { Member } from '@rainforest/client';
import { fold, searchWords } from '@rainforest/protocol/search-words';

const GROUPS = {
  all: { label: 'Everyone', has: () => true },
  subscribed: { label: 'Subscribed', has: ({ paidThrough }, month) => paidThrough >= month },
  lapsing: { label: 'In their last month', has: ({ paidThrough }, month) => paidThrough === month },
  unsubscribed: { label: 'Not subscribed', has: ({ paidThrough }, month) => paidThrough < month },
  staff: { label: 'Staff', has: ({ roles }) => roles.some((role) => role !== 'reader') },
  suspended: { label: 'Suspended', has: ({ suspended }) => suspended },
  refund: { label: 'Offered a refund', has: ({ refund }) => refund !== null },
  closed: { label: 'Closed accounts', has: () => true },
} satisfies Record<string, { label: string; has: (member: Member, month: number) => boolean }>;

export type Group = keyof typeof GROUPS;

export const GROUP_LABELS = Object.fromEntries(
  Object.entries(GROUPS).map(([group, { label }]) => [group, label]),
);

export interface MemberQuery {
  words: string;
  group: Group;
}

/** Sorts and folds once, so that each keystroke is only a scan. */
export function memberSearch(members: Member[], runningMonth: number): (query: MemberQuery) => Member[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const entries = members
    .toSorted((a, b) => collator.compare(a.name, b.name))
    .map((member) => ({ member, text: `${fold(member.name)} ${member.account.replace('-', '')}` }));
  return ({ words, group }) => {
    const wanted = searchWords(words);
    return entries
      .filter(({ text }) => wanted.every((word) => text.includes(word)))
      .map(({ member }) => member)
      .filter((member) => member.closed === (group === 'closed') && GROUPS[group].has(member, runningMonth));
  };
}
