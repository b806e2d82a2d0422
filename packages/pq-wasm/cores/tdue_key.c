#include "tdue_key.h"

#include "tdue_gaussian.h"
#include "tdue_slots.h"

spectrum tdue_a;

void EXPORT(tdue_init)(void) {
  static element a;
  ring_init();
  tdue_slots_init();
  tdue_gaussian_init();
  tdue_sample_a(&a);
  ring_transform(&tdue_a, &a);
}

// g_j: the constant 512^j in a gadget column, and 0 in a message column.
static void gadget_entry(element *out, size_t column) {
  zero_bytes(out, sizeof *out);
  if (column >= GADGET_COLUMNS) return;
  for (size_t i = 0; i < PRIME_COUNT; i++) {
    int64_t power = 1;
    for (size_t j = 0; j < column; j++) power = (power << DIGIT_BITS) % PRIMES[i];
    out->residue[i].at[0] = (int32_t)power;
  }
}

void tdue_generate_key(uint8_t key[TDUE_PUBLIC_KEY_BYTES], const uint8_t seed[TDUE_SEED_BYTES],
                       key_workspace *work) {
  tdue_write_key_header(key);
  for (size_t j = 0; j < COLUMNS; j++) {
    poly *r = work->r[j];
    tdue_small_pair(&r[0], &r[1], key_stream(seed), key_index(0, j), key_index(1, j));
    ring_transform_poly(&work->transformed, &r[1]);
    ring_inner_product(&work->product, &tdue_a, &work->transformed, 1);
    ring_add_poly(&work->product, &r[0]);
    gadget_entry(&work->column, j);
    ring_subtract(&work->column, &work->product);
    tdue_write_key(key, j, &work->column);
  }
}

void tdue_prepare_image(image_map *map, const uint8_t key[TDUE_PUBLIC_KEY_BYTES], element *scratch) {
  map->basis[0] = tdue_a;
  for (size_t i = 0; i < GADGET_COLUMNS; i++) {
    tdue_read_key(scratch, key, i);
    ring_transform(&map->basis[1 + i], scratch);
  }
}

void tdue_image(element *out, image_map *map, const poly x[ROWS]) {
  for (size_t row = 1; row < ROWS; row++) ring_transform_poly(&map->rows[row - 1], &x[row]);
  ring_inner_product(out, map->basis, map->rows, ROWS - 1);
  ring_add_poly(out, &x[0]);
}

size_t EXPORT(tdue_public_key_workspace)(void) { return sizeof(key_workspace); }

tdue_status EXPORT(tdue_public_key)(uint8_t key[TDUE_PUBLIC_KEY_BYTES], const uint8_t *seed, size_t seed_size,
                                    void *workspace) {
  if (seed_size != TDUE_SEED_BYTES) return TDUE_FORMAT;
  tdue_generate_key(key, seed, workspace);
  return TDUE_OK;
}

tdue_status EXPORT(tdue_key_id)(uint8_t id[TDUE_KEY_ID_BYTES], const uint8_t *key, size_t key_size) {
  TRY(tdue_check_key(key, key_size));
  sha3_256(id, key, key_size);
  return TDUE_OK;
}

tdue_status EXPORT(tdue_arrivals_key)(uint8_t key[TDUE_SEED_BYTES], const uint8_t *seed, size_t seed_size) {
  if (seed_size != TDUE_SEED_BYTES) return TDUE_FORMAT;
  tdue_xof(key, TDUE_SEED_BYTES, (xof){"arrivals", seed, seed_size}, 0);
  return TDUE_OK;
}
