'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, Suspense, useEffect } from 'react';
import { queryClient } from '../session/library/queries.ts';
import { followPresence } from '../session/presence.ts';
import { KeepInStep } from './keep-in-step.tsx';

export function Providers({ children }: { children: ReactNode }): ReactNode {
  useEffect(followPresence, []);
  return (
    <QueryClientProvider client={queryClient}>
      <Suspense>
        <KeepInStep />
        {children}
      </Suspense>
    </QueryClientProvider>
  );
}
