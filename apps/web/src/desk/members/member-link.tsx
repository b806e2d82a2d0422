import Link from 'next/link';
import { type ReactNode, useSyncExternalStore } from 'react';

/** The number is in the fragment, which the server never sees. */
export const memberLink = (account: string): string => `/desk/members/account/#${account}`;

interface Named {
  account: string;
  name: string;
  closed?: boolean;
}

/** An open account lacks a name only if the name's key is lost. */
export const nameOf = ({ account, name, closed = true }: Named): string =>
  name || `${closed ? 'Closed account' : 'Account'} ${account}`;

export function MemberLink(member: Named): ReactNode {
  return (
    <Link href={memberLink(member.account)} prefetch={false}>
      <bdi>{nameOf(member)}</bdi>
    </Link>
  );
}

function followFragment(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => {
    removeEventListener('hashchange', onChange);
  };
}

export function useLinkedAccount(): string {
  return useSyncExternalStore(followFragment, () => location.hash.slice(1));
}
