// Enc and Dec ("Algorithms").
#include "tdue_key.h"

enum {
  LENGTH_BYTES = FRAME_BYTES - TDUE_CAPACITY,
  STEP = P2 >> SYMBOL_BITS,  // the distance between symbols, in units of P0 * P1
  MAX_RESIDUAL = 6144,
  // A symbol is scaled by STEP * P0 * P1, which is 0 modulo the first two primes.
  SCALE_MOD_P2 = (int64_t)P0 * P1 % P2 * STEP % P2,
  // Multiplying by this and shifting divides anything below P2 by STEP, in constant time.
  STEP_SHIFT = 41,
  STEP_RECIPROCAL = (INT64_C(1) << STEP_SHIFT) / STEP + 1,
};

typedef struct {
  struct {
    uint8_t coins[TDUE_SEED_BYTES], key_id[TDUE_KEY_ID_BYTES], message_hash[SHA3_256_BYTES];
  } mask_data;
  uint8_t frame[FRAME_BYTES];
  mask mask;
  poly symbols;
  spectrum secret, key_column;
  element column;
} encrypt_workspace;

size_t EXPORT(tdue_encrypt_workspace)(void) { return sizeof(encrypt_workspace); }

tdue_status EXPORT(tdue_encrypt)(uint8_t shelf[TDUE_SHELF_BYTES], const uint8_t *key, size_t key_size,
                                 const uint8_t *message, size_t message_size, const uint8_t *coins,
                                 size_t coins_size, void *workspace) {
  encrypt_workspace *work = workspace;
  TRY(tdue_key_id(work->mask_data.key_id, key, key_size));
  if (coins_size != TDUE_SEED_BYTES) return TDUE_FORMAT;
  if (message_size > TDUE_CAPACITY) return TDUE_TOO_LONG;

  zero_bytes(work->frame, FRAME_BYTES);
  store32(work->frame, (uint32_t)message_size);
  copy_bytes(work->frame + LENGTH_BYTES, message, message_size);

  copy_bytes(work->mask_data.coins, coins, TDUE_SEED_BYTES);
  sha3_256(work->mask_data.message_hash, message, message_size);
  tdue_sample_mask(&work->mask, (xof){"enc", &work->mask_data, sizeof work->mask_data});
  ring_transform_poly(&work->secret, &work->mask.secret);

  tdue_write_shelf_header(shelf, 0, work->mask_data.key_id);
  ring_inner_product(&work->column, &work->secret, &tdue_a, 1);
  ring_add_poly(&work->column, &work->mask.noise[0]);
  tdue_write_shelf(shelf, 0, &work->column);
  for (size_t j = 0; j < COLUMNS; j++) {
    tdue_read_key(&work->column, key, j);
    ring_transform(&work->key_column, &work->column);
    ring_inner_product(&work->column, &work->secret, &work->key_column, 1);
    ring_add_poly(&work->column, &work->mask.noise[1 + j]);
    if (j >= GADGET_COLUMNS) {
      tdue_read_frame(&work->symbols, work->frame, j - GADGET_COLUMNS);
      ring_add_scaled(&work->column, 2, SCALE_MOD_P2, &work->symbols);
    }
    tdue_write_shelf(shelf, 1 + j, &work->column);
  }
  return TDUE_OK;
}

// Rounds Garner's top digits to symbols, in place. The result is negative if the noise is too large.
static int32_t round_to_symbols(poly *top) {
  i32x4 slack = {0};
  for (size_t t = 0; t < VECTORS; t++) {
    const i32x4 wrapped = top->vector[t] + (STEP / 2 - P2), y = wrapped + (P2 & (wrapped >> 31));
    const i32x4 symbol = mul_high(y, splat32(STEP_RECIPROCAL)) >> (STEP_SHIFT - 32);
    const i32x4 residual = y - symbol * STEP - STEP / 2;
    slack |= (MAX_RESIDUAL - residual) | (MAX_RESIDUAL + residual);
    top->vector[t] = symbol;
  }
  return slack[0] | slack[1] | slack[2] | slack[3];
}

// Negative if the length is past the capacity or any padding byte is set.
static int32_t frame_slack(const uint8_t frame[FRAME_BYTES]) {
  const int32_t length = (int32_t)load32(frame), bounded = length & INT32_MAX;
  int32_t padding = 0;
  for (int32_t i = 0; i < TDUE_CAPACITY; i++) padding |= frame[LENGTH_BYTES + i] & ~((i - bounded) >> 31);
  return length | (TDUE_CAPACITY - bounded) | -padding;
}

typedef struct {
  uint8_t frame[FRAME_BYTES];
  poly r[MESSAGE_COLUMNS + 1], digits[PRIME_COUNT];  // R is drawn in pairs, so one is spare
  spectrum u, secret;
  element column, product;
} decrypt_workspace;

size_t EXPORT(tdue_decrypt_workspace)(void) { return sizeof(decrypt_workspace); }

tdue_status EXPORT(tdue_decrypt)(uint8_t message[TDUE_CAPACITY], uint8_t message_size[4], const uint8_t *seed,
                                 size_t seed_size, const uint8_t *shelf, size_t shelf_size, void *workspace) {
  decrypt_workspace *work = workspace;
  TRY(tdue_check_shelf(shelf, shelf_size));
  if (seed_size != TDUE_SEED_BYTES) return TDUE_FORMAT;

  tdue_read_shelf(&work->column, shelf, 0);
  ring_transform(&work->u, &work->column);
  int32_t slack = 0;  // every check folds into its sign, which is tested once
  for (size_t l = 0, j = GADGET_COLUMNS; j < COLUMNS; l++, j++) {
    if (l % 2 == 0) {
      tdue_small_pair(&work->r[l], &work->r[l + 1], key_stream(seed), key_index(1, j), key_index(1, j + 1));
    }
    ring_transform_poly(&work->secret, &work->r[l]);
    ring_inner_product(&work->product, &work->u, &work->secret, 1);
    tdue_read_shelf(&work->column, shelf, 1 + j);
    ring_add(&work->column, &work->product);
    ring_garner(work->digits, &work->column);
    slack |= round_to_symbols(&work->digits[2]);
    tdue_write_frame(work->frame, l, &work->digits[2]);
  }
  slack |= frame_slack(work->frame);
  __asm__("" : "+r"(slack));  // keeps the compiler from testing the checks one by one
  if (slack < 0) return TDUE_DECRYPT;

  copy_bytes(message_size, work->frame, LENGTH_BYTES);
  copy_bytes(message, work->frame + LENGTH_BYTES, TDUE_CAPACITY);
  return TDUE_OK;
}

tdue_status EXPORT(tdue_inspect)(uint8_t key_id[TDUE_KEY_ID_BYTES], uint8_t *hops, const uint8_t *shelf,
                                 size_t shelf_size) {
  TRY(tdue_check_shelf(shelf, shelf_size));
  copy_bytes(key_id, shelf + SHELF_KEY_ID, TDUE_KEY_ID_BYTES);
  *hops = shelf[SHELF_HOPS];
  return TDUE_OK;
}
