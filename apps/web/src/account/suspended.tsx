import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';

export function Suspended({ account }: { account: string }): ReactNode {
  return (
    <Notice tone="warning" title="The library has suspended your account">
      You cannot subscribe or open books until a librarian lifts that. Your balance stays yours. Ask about it,
      and give your account number, {account}.
    </Notice>
  );
}
