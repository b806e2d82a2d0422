import type { ReactNode } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import { Notice } from '../ui/notice.tsx';

/** A demo's server refuses whatever would let one visitor spoil it for the others, so the page does not offer that. */
export function UnlessDemo({ deed, children }: { deed: string; children?: ReactNode }): ReactNode {
  if (!useLibraryInfo().data?.demo) return children;
  return <Notice>Everyone shares this demo, so it does not {deed}. A library of your own does.</Notice>;
}
