// Keys, and the linear map that a public key defines.
#ifndef RAINFOREST_TDUE_KEY_H
#define RAINFOREST_TDUE_KEY_H

#include "tdue_format.h"
#include "tdue_xof.h"

// The element a, transformed by tdue_init.
extern spectrum tdue_a;

// Where R_ij is in the stream of a seed.
INLINE xof key_stream(const uint8_t *seed) { return (xof){"key", seed, TDUE_SEED_BYTES}; }
INLINE size_t key_index(size_t row, size_t column) { return TOP_ROWS * column + row; }

typedef struct {
  poly r[COLUMNS][TOP_ROWS];
  spectrum transformed;
  element column, product;
} key_workspace;

// KG. It leaves the secret R in the workspace.
void tdue_generate_key(uint8_t key[TDUE_PUBLIC_KEY_BYTES], const uint8_t seed[TDUE_SEED_BYTES],
                       key_workspace *work);

// Image(x) = x_0 + a x_1 + the sum of P_i x_(2+i), with room to work it out.
typedef struct {
  spectrum basis[ROWS - 1], rows[ROWS - 1];
} image_map;

void tdue_prepare_image(image_map *map, const uint8_t key[TDUE_PUBLIC_KEY_BYTES], element *scratch);
void tdue_image(element *out, image_map *map, const poly x[ROWS]);

#endif
