import { type Member, RainforestError } from '@rainforest/client';
import { fold, searchWords } from '@rainforest/protocol/search-words';

const MAX_PAGE = 1000;

export interface MemberQuery {
  search?: string | null;
  first: number;
  after?: string | null;
}

interface MemberConnection {
  totalCount: number;
  nodes: Member[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** A cursor is an account number, so members who join meanwhile shift no page. */
export function searchMembers(members: Member[], { search, first, after }: MemberQuery): MemberConnection {
  if (first < 0 || first > MAX_PAGE) {
    throw new RainforestError('BAD_INPUT', `\`first\` must be from 0 to ${MAX_PAGE}, not ${first}.`);
  }
  const words = searchWords(search ?? '');
  const found = members
    .filter(({ closed, name, account }) => {
      const text = `${fold(name)} ${account.replace('-', '')}`;
      return !closed && words.every((word) => text.includes(word));
    })
    .sort((a, b) => a.account.localeCompare(b.account));
  const rest = found.filter(({ account }) => account > (after ?? ''));
  const nodes = rest.slice(0, first);
  const pageInfo = { hasNextPage: rest.length > first, endCursor: nodes.at(-1)?.account ?? null };
  return { totalCount: found.length, nodes, pageInfo };
}
