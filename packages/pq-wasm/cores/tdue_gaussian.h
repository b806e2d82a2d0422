// Gaussian samples from uniform words ("The sampler"). All of it is secret.
#ifndef RAINFOREST_TDUE_GAUSSIAN_H
#define RAINFOREST_TDUE_GAUSSIAN_H

#include "tdue_slots.h"

#define SIGMA_GADGET 1024.0
#define SIGMA_TOP 1000000.0
#define SIGMA_LOW 1280.0

// One word of a stream for each coefficient.
typedef struct {
  u64x2 pair[REAL_PAIRS];
} uniform_row;

void tdue_gaussian_init(void);

void tdue_normals(real_poly *out, const uniform_row *uniform);

// For each coefficient w, given as Garner's digits, z of width SIGMA_GADGET with the sum of 512^i z_i = w mod
// q.
void tdue_sample_gadget(poly z[GADGET_COLUMNS], const poly digits[PRIME_COUNT],
                        const uniform_row uniform[GADGET_COLUMNS]);

#endif
