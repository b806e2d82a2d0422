'use client';

import { Leaf } from 'lucide-react';
import type { ReactNode } from 'react';
import { MessagePage } from '../shell/page.tsx';
import { ButtonLink } from '../ui/button.tsx';

export function ClosedScreen(): ReactNode {
  return (
    <MessagePage
      icon={Leaf}
      title="Your account is closed"
      actions={<ButtonLink href="/catalogue/">Browse the catalogue</ButtonLink>}
    >
      Its keys are gone from this device. Thank you for reading with us.
    </MessagePage>
  );
}
