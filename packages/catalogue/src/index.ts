// The catalogue's records and their index. The API and a member's device both run this.
export { BookIndex } from './book-index.ts';
export { correctedDetails } from './corrections.ts';
export type { Crowd } from './crowds.ts';
export type { FacetName } from './facets.ts';
export type { Order } from './orders.ts';
export { type Pack, packAt, packName, packsToKeep } from './packs.ts';
export { DEFAULT_PAGE, FACET_VALUES, findBooks, findValues } from './queries.ts';
export {
  blobsOf,
  type BookRecord,
  type Change,
  type LocatedFile,
  RECORD_VERSION,
  toBook,
  toChange,
} from './record.ts';
