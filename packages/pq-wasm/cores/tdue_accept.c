// Accept ("Algorithms"). It handles public data only.
#include "tdue_accept.h"

// The largest root mean square of a row.
enum { TOP_ROW_BOUND = 1100000, LOW_ROW_BOUND = 1408 };

static bool is_short(const poly *row, uint64_t bound) {
  wide sum = {0};  // at most N * 2^46
  for (size_t t = 0; t < VECTORS; t++) sum = wide_add(sum, wide_mul(row->vector[t], row->vector[t]));
  const u64x2 halves = sum.first + sum.second;
  return halves[0] + halves[1] <= N * bound * bound;
}

size_t EXPORT(tdue_accept_workspace)(void) { return sizeof(accept_workspace); }

tdue_status EXPORT(tdue_accept)(uint8_t new_key[TDUE_PUBLIC_KEY_BYTES], const uint8_t *key, size_t key_size,
                                const uint8_t *token, size_t token_size, void *workspace) {
  accept_workspace *work = workspace;
  uint8_t id[TDUE_KEY_ID_BYTES];
  TRY(tdue_key_id(id, key, key_size));
  TRY(tdue_check_token(token, token_size));
  if (!same_bytes(token + TOKEN_OLD_ID, id, sizeof id) || same_bytes(token + TOKEN_NEW_ID, id, sizeof id)) {
    return TDUE_WRONG_KEY;
  }

  tdue_prepare_image(&work->map, key, &work->column);
  tdue_write_key_header(work->new_key);
  for (size_t j = 0; j < COLUMNS; j++) {
    for (size_t row = 0; row < ROWS; row++) {
      tdue_read_token(&work->x[row], token, j, row);
      if (!is_short(&work->x[row], row < TOP_ROWS ? TOP_ROW_BOUND : LOW_ROW_BOUND)) return TDUE_NOT_SHORT;
    }
    tdue_image(&work->column, &work->map, work->x);
    if (j >= GADGET_COLUMNS) {
      tdue_read_key(&work->old_column, key, j);
      ring_add(&work->column, &work->old_column);
    }
    tdue_write_key(work->new_key, j, &work->column);
  }

  sha3_256(id, work->new_key, TDUE_PUBLIC_KEY_BYTES);
  if (!same_bytes(token + TOKEN_NEW_ID, id, sizeof id)) return TDUE_RELATION;
  copy_bytes(new_key, work->new_key, TDUE_PUBLIC_KEY_BYTES);
  return TDUE_OK;
}
