// Real polynomials, evaluated at one of each conjugate pair of the roots of x^N + 1 ("The sampler").
#ifndef RAINFOREST_TDUE_SLOTS_H
#define RAINFOREST_TDUE_SLOTS_H

#include "tdue_params.h"
#include "tdue_real.h"

enum { REAL_PAIRS = N / 2, SLOT_PAIRS = N / 4 };

typedef union {
  double at[N];
  f64x2 pair[REAL_PAIRS];
} real_poly;

// In an order that only tdue_slots.c knows.
typedef struct {
  complex_pair pair[SLOT_PAIRS];
} slots;

void tdue_slots_init(void);

void tdue_slots_of_reals(slots *out, const real_poly *in);
void tdue_slots_of_poly(slots *out, const poly *in);

// Transforms back, destroying `in`, and adds the nearest integers to `sum`.
void tdue_add_rounded(poly *sum, slots *in);

#endif
