'use client';

import type { ReactNode } from 'react';
import { Redirect } from '../../shell/redirect.tsx';
import { MembersOnly } from './members-only.tsx';

export function UnlockScreen(): ReactNode {
  return (
    <MembersOnly>
      <Redirect to="/" />
    </MembersOnly>
  );
}
