// Short preimages that do not depend on the trapdoor R ("The sampler").
#ifndef RAINFOREST_TDUE_TRAPDOOR_H
#define RAINFOREST_TDUE_TRAPDOOR_H

#include "tdue_gaussian.h"
#include "tdue_key.h"

typedef struct {
  slots r[GADGET_COLUMNS][TOP_ROWS];
  // In each slot, the Cholesky factor of the covariance of the perturbation's top rows.
  f64x2 l00[SLOT_PAIRS], l11[SLOT_PAIRS];
  slots l10;
} trapdoor;

// `generated` is as tdue_generate_key left it. Refuses an R that is too long to hide.
NODISCARD tdue_status tdue_prepare_trapdoor(trapdoor *out, const key_workspace *generated);

// The uniform words that one preimage uses up. No other may see any of them.
typedef struct {
  uniform_row perturb[ROWS], gadget[GADGET_COLUMNS];
} preimage_coins;

typedef struct {
  real_poly normals;
  slots row, top[TOP_ROWS];
  poly digits[PRIME_COUNT], z[GADGET_COLUMNS];
  element image;
} preimage_workspace;

// Samples x with Image(x) = target, and destroys `target`.
void tdue_preimage(poly x[ROWS], element *target, const trapdoor *door, image_map *map,
                   const preimage_coins *coins, preimage_workspace *work);

#endif
