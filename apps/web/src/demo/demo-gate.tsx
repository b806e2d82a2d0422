import dynamic from 'next/dynamic';
import { type ReactNode, useEffect } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import { noteLibrary } from './visit.ts';

const DemoBar = dynamic(async () => (await import('./demo-bar.tsx')).DemoBar);

/** All that a real library's page runs of the demo. */
export function DemoGate(): ReactNode {
  const { id, demo = false } = useLibraryInfo().data ?? {};
  useEffect(() => {
    if (id) void noteLibrary({ id, demo });
  }, [id, demo]);
  return demo && <DemoBar />;
}
