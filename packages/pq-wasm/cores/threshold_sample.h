// What is drawn from a seed: FIPS 204's three samplers, and masks.
#ifndef RAINFOREST_THRESHOLD_SAMPLE_H
#define RAINFOREST_THRESHOLD_SAMPLE_H

#include "threshold_ring.h"

enum { C_TILDE_BYTES = 32, MASK_PAIRS = RANK * DEGREE, MASK_BITS = 10, MASK_UNIT = 1 << MASK_BITS };

void threshold_expand_a(matrix *a, const uint8_t rho[THRESHOLD_RHO_BYTES]);

// Adds ExpandS(seed) to `sum`.
void threshold_add_share(long_vector *sum, const uint8_t seed[THRESHOLD_SEED_BYTES]);

// SampleInBall, in every lane.
void threshold_sample_in_ball(quad *c, const uint8_t c_tilde[C_TILDE_BYTES]);

typedef struct {
  long_vector mask[2];
  i64x2 cuts[MASK_PAIRS];
  uint64_t words[2][MASK_PAIRS];
} mask_pair;

// Mask(seed, instance) and Mask(seed, instance + 1), which share the lanes of each step.
void threshold_sample_masks(mask_pair *pair, const uint8_t seed[THRESHOLD_SEED_BYTES], uint32_t instance,
                            uint32_t radius);

INLINE void round_mask(quad *v) { EACH_COEFFICIENT(i) v->at[i] = (v->at[i] + MASK_UNIT / 2) >> MASK_BITS; }

#endif
