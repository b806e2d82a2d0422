/** Room for the length and the notice of a shelf whose every slot is an arrival. */
export const SHELF_ROW_BYTES = 784 * 1024;
