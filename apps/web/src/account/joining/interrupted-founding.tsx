import { skipToken, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { foundingProfile } from '../../session/device/founding.ts';
import { useLibraryInfo } from '../../session/library/queries.ts';
import { PRESENCE } from '../../session/presence.ts';
import { Notice } from '../../ui/notice.tsx';

/** Whether this device holds keys with which the library may have been founded. Undefined until that is known. */
export function useInterruptedFounding(): boolean | undefined {
  const info = useLibraryInfo().data;
  const { data, isError } = useQuery({
    queryKey: [PRESENCE, 'founding', info?.id],
    queryFn: info?.facts ? async () => (await foundingProfile(info.id)).hasKeys : skipToken,
  });
  return isError ? false : data;
}

export function InterruptedFounding(): ReactNode {
  if (!useInterruptedFounding()) return null;
  return (
    <Notice tone="warning" title="Founding this library was interrupted">
      Your keys are safe on this device. <Link href="/setup/">Finish founding</Link> to get your account and
      its recovery phrase.
    </Notice>
  );
}
