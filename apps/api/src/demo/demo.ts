import type { DemoKeys } from '@rainforest/protocol/demo';
import type { BlockReader } from './block-reader.ts';

/** What only a throwaway library hands out. */
export interface Demo {
  /** Settles once the library is stocked, which is done through this API. */
  keys: () => Promise<DemoKeys>;
  blocks: Pick<BlockReader, 'height' | 'block'>;
}
