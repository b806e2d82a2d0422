// Rotate and TokenGen ("Algorithms").
#include "tdue_accept.h"
#include "tdue_trapdoor.h"

// The data of TokenGen's streams.
typedef struct {
  uint8_t coins[TDUE_SEED_BYTES], old_seed[TDUE_SEED_BYTES], new_id[TDUE_KEY_ID_BYTES];
} token_data;

typedef struct {
  trapdoor door;
  image_map map;
  preimage_coins coins[2];
  preimage_workspace preimage;
  poly x[ROWS];
  element target, old_column;
} sampling_workspace;

typedef struct {
  uint8_t entropy_and_seed[2][TDUE_SEED_BYTES], new_seed[TDUE_SEED_BYTES], old_id[TDUE_KEY_ID_BYTES];
  token_data data;
  uint8_t old_key[TDUE_PUBLIC_KEY_BYTES], new_key[TDUE_PUBLIC_KEY_BYTES], token[TDUE_TOKEN_BYTES];
  key_workspace key;
  union {
    sampling_workspace sampling;
    accept_workspace accept;
  };
} rotate_workspace;

// Each column has streams of its own. Two that shared a perturbation would differ by (R d, d) for a visible
// d, which gives R away.
static void draw_coins(preimage_coins coins[2], const token_data *data, size_t column) {
  const size_t next = column + 1;
  const xof perturb = {"perturb", data, sizeof *data}, gadget = {"gadget", data, sizeof *data};
  tdue_xof_pair(coins[0].perturb, coins[1].perturb, sizeof coins->perturb, perturb, column, next);
  tdue_xof_pair(coins[0].gadget, coins[1].gadget, sizeof coins->gadget, gadget, column, next);
}

// TokenGen, from the seeds and coins in the workspace to its token. It is no entry point, because two tokens
// for one pair of seeds open the old key's shelves.
static tdue_status generate_token(rotate_workspace *work) {
  sampling_workspace *sampling = &work->sampling;
  // The new seed's trapdoor is prepared only to know that it can rotate in its turn.
  tdue_generate_key(work->new_key, work->new_seed, &work->key);
  TRY(tdue_prepare_trapdoor(&sampling->door, &work->key));
  tdue_generate_key(work->old_key, work->data.old_seed, &work->key);
  TRY(tdue_prepare_trapdoor(&sampling->door, &work->key));
  tdue_prepare_image(&sampling->map, work->old_key, &sampling->old_column);

  sha3_256(work->old_id, work->old_key, TDUE_PUBLIC_KEY_BYTES);
  sha3_256(work->data.new_id, work->new_key, TDUE_PUBLIC_KEY_BYTES);
  tdue_write_token_header(work->token, work->old_id, work->data.new_id);

  for (size_t j = 0; j < COLUMNS; j++) {
    if (j % 2 == 0) draw_coins(sampling->coins, &work->data, j);
    tdue_read_key(&sampling->target, work->new_key, j);
    if (j >= GADGET_COLUMNS) {
      tdue_read_key(&sampling->old_column, work->old_key, j);
      ring_subtract(&sampling->target, &sampling->old_column);
    }
    tdue_preimage(sampling->x, &sampling->target, &sampling->door, &sampling->map, &sampling->coins[j % 2],
                  &sampling->preimage);
    if (!tdue_write_token(work->token, j, sampling->x)) return TDUE_NOT_SHORT;
  }
  return tdue_accept(work->new_key, work->old_key, TDUE_PUBLIC_KEY_BYTES, work->token, TDUE_TOKEN_BYTES,
                     &work->accept);
}

size_t EXPORT(tdue_rotate_workspace)(void) { return sizeof(rotate_workspace); }

tdue_status EXPORT(tdue_rotate)(uint8_t new_seed[TDUE_SEED_BYTES], uint8_t token[TDUE_TOKEN_BYTES],
                                const uint8_t *old_seed, size_t old_seed_size, const uint8_t *entropy,
                                size_t entropy_size, void *workspace) {
  rotate_workspace *work = workspace;
  if (old_seed_size != TDUE_SEED_BYTES || entropy_size != TDUE_SEED_BYTES) return TDUE_FORMAT;

  copy_bytes(work->entropy_and_seed[0], entropy, TDUE_SEED_BYTES);
  copy_bytes(work->entropy_and_seed[1], old_seed, TDUE_SEED_BYTES);
  const xof source = {"rotate", work->entropy_and_seed, sizeof work->entropy_and_seed};
  tdue_xof_pair(work->new_seed, work->data.coins, TDUE_SEED_BYTES, source, 0, 1);
  copy_bytes(work->data.old_seed, old_seed, TDUE_SEED_BYTES);
  TRY(generate_token(work));

  copy_bytes(new_seed, work->new_seed, TDUE_SEED_BYTES);
  copy_bytes(token, work->token, TDUE_TOKEN_BYTES);
  return TDUE_OK;
}
