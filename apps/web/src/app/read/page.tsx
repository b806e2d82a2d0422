'use client';

import type { ReactNode } from 'react';
import { ReadScreen } from '../../reader/opening/read-screen.tsx';
import { Shell } from '../shell.tsx';

export default function ReadRoute(): ReactNode {
  return <ReadScreen frame={Shell} />;
}
