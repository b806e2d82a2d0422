import Link from 'next/link';
import { type ReactNode, useSyncExternalStore } from 'react';

/** The number is in the fragment, which the server never sees. */
export const memberLink = (account: string): string => `/desk/members/account/#${account}`;

export function MemberLink({ account, name }: { account: string; name: string }): ReactNode {
  return (
    <Link href={memberLink(account)} prefetch={false}>
      <bdi>{name || `Closed account ${account}`}</bdi>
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
