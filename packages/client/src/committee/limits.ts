/** The largest file that a committee signs, in bytes. */
export const MAX_SIGNED_FILE_SIZE = 64 * 2 ** 20;
