export { Max } from './gen/rainforest/limits/v1/limits_pb.ts';

/** The API takes no larger box. */
export const MAX_BOX_SIZE = 2 * 2 ** 20;
export const LINK_MINUTES = 10;
/** In UTF-16 code units, like those below. */
export const MAX_NOTE_LENGTH = 10_000;
export const MAX_EXCERPT_LENGTH = 2000;
export const MAX_PLACE_LENGTH = 4000;
