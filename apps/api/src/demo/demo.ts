import type { DemoKeys } from '@rainforest/protocol/demo';
import type { BlockReader } from './block-reader.ts';

/** What only a throwaway library hands out. */
export interface Demo {
  /** Settles once the library is stocked, which is done through this API. */
  keys: () => Promise<DemoKeys>;
  isStocked: () => boolean;
  blocks: Pick<BlockReader, 'height' | 'block'>;
}

/** Its injection token. */
export const DEMO = Symbol('Demo');
