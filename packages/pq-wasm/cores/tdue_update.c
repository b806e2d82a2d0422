// Update ("Algorithms"). It handles public data only.
//
// Column j of the result is one inner product, of (s, u, c_0, ..., c_8) with (P'_j, X_j,1, ..., X_j,10).
// The mask's term takes the place of the token's row 0, which Update does not use.
#include "tdue_key.h"

typedef struct {
  uint8_t old_id[TDUE_KEY_ID_BYTES], new_id[TDUE_KEY_ID_BYTES], token_hash[SHA3_256_BYTES];
  spectrum columns[COLUMNS][ROWS];
  element scratch;  // used only while preparing
} updater_state;

size_t tdue_updater_size(void) { return sizeof(updater_state); }

tdue_status tdue_updater_prepare(void *updater, const uint8_t *new_key, size_t new_key_size,
                                 const uint8_t *token, size_t token_size) {
  updater_state *state = updater;
  uint8_t new_id[TDUE_KEY_ID_BYTES];
  TRY(tdue_key_id(new_id, new_key, new_key_size));
  TRY(tdue_check_token(token, token_size));
  if (!same_bytes(token + TOKEN_NEW_ID, new_id, sizeof new_id)) return TDUE_WRONG_KEY;

  copy_bytes(state->old_id, token + TOKEN_OLD_ID, TDUE_KEY_ID_BYTES);
  copy_bytes(state->new_id, new_id, TDUE_KEY_ID_BYTES);
  sha3_256(state->token_hash, token, token_size);
  for (size_t j = 0; j < COLUMNS; j++) {
    tdue_read_key(&state->scratch, new_key, j);
    ring_transform(&state->columns[j][0], &state->scratch);
    for (size_t row = 1; row < ROWS; row++) {
      tdue_read_token(&state->scratch.residue[0], token, j, row);
      ring_transform_poly(&state->columns[j][row], &state->scratch.residue[0]);
    }
  }
  return TDUE_OK;
}

typedef struct {
  mask mask;
  spectrum terms[ROWS];
  element old, column;
} apply_workspace;

size_t tdue_updater_apply_workspace(void) { return sizeof(apply_workspace); }

tdue_status tdue_updater_apply(uint8_t updated[TDUE_SHELF_BYTES], const void *updater, uint32_t shelf_id,
                               const uint8_t *shelf, size_t shelf_size, void *workspace) {
  const updater_state *state = updater;
  apply_workspace *work = workspace;
  TRY(tdue_check_shelf(shelf, shelf_size));
  if (!same_bytes(shelf + SHELF_KEY_ID, state->old_id, TDUE_KEY_ID_BYTES)) return TDUE_WRONG_KEY;
  if (shelf[SHELF_HOPS] == TDUE_MAX_HOPS) return TDUE_WORN;

  uint8_t mask_data[SHA3_256_BYTES + sizeof shelf_id];
  copy_bytes(mask_data, state->token_hash, SHA3_256_BYTES);
  store32(mask_data + SHA3_256_BYTES, shelf_id);
  tdue_sample_mask(&work->mask, (xof){"update", mask_data, sizeof mask_data});

  ring_transform_poly(&work->terms[0], &work->mask.secret);
  for (size_t i = 1; i < ROWS; i++) {
    tdue_read_shelf(&work->old, shelf, i - 1);
    ring_transform(&work->terms[i], &work->old);
  }

  tdue_write_shelf_header(updated, (uint8_t)(shelf[SHELF_HOPS] + 1), state->new_id);
  for (size_t i = 0; i <= COLUMNS; i++) {
    if (i == 0) {
      ring_inner_product(&work->column, work->terms, &tdue_a, 1);
    } else {
      ring_inner_product(&work->column, work->terms, state->columns[i - 1], ROWS);
    }
    if (i == 0 || i > GADGET_COLUMNS) {  // u and the message columns carry over
      tdue_read_shelf(&work->old, shelf, i);
      ring_add(&work->column, &work->old);
    }
    ring_add_poly(&work->column, &work->mask.noise[i]);
    tdue_write_shelf(updated, i, &work->column);
  }
  return TDUE_OK;
}

typedef struct {
  updater_state updater;
  apply_workspace apply;
} update_workspace;

size_t EXPORT(tdue_update_workspace)(void) { return sizeof(update_workspace); }

tdue_status EXPORT(tdue_update)(uint8_t updated[TDUE_SHELF_BYTES], const uint8_t *new_key,
                                size_t new_key_size, const uint8_t *token, size_t token_size,
                                uint32_t shelf_id, const uint8_t *shelf, size_t shelf_size, void *workspace) {
  update_workspace *work = workspace;
  TRY(tdue_updater_prepare(&work->updater, new_key, new_key_size, token, token_size));
  return tdue_updater_apply(updated, &work->updater, shelf_id, shelf, shelf_size, &work->apply);
}
