'use client';

import type { ReactNode } from 'react';
import { Failed } from '../ui/loaded.tsx';

export default function Crashed({ error }: { error: Error }): ReactNode {
  return (
    <Failed
      error={error}
      onRetry={() => {
        location.reload();
      }}
    />
  );
}
