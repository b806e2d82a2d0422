'use client';

import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { MessagePage } from '../shell/page.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Shell } from './shell.tsx';

export default function NotFound(): ReactNode {
  return (
    <Shell>
      <MessagePage
        icon={Compass}
        title="There is no such page"
        actions={<ButtonLink href="/">Browse the catalogue</ButtonLink>}
      >
        The address may be mistyped or incomplete.
      </MessagePage>
    </Shell>
  );
}
