// The ring Z_q[x] / (x^N + 1), for q the product of three primes ("Parameters").
#ifndef RAINFOREST_TDUE_RING_H
#define RAINFOREST_TDUE_RING_H

#include "common_simd.h"

enum {
  N = 4096,
  VECTORS = N / 4,
  PRIME_COUNT = 3,
  P0 = 134176769,
  P1 = 134111233,
  P2 = 134012929,
  RESIDUE_BITS = 27,

  DIGIT_BITS = 9,
  GADGET_COLUMNS = 9,
  MESSAGE_COLUMNS = 5,
  COLUMNS = GADGET_COLUMNS + MESSAGE_COLUMNS,
  TOP_ROWS = 2,
  ROWS = TOP_ROWS + GADGET_COLUMNS,
};

static const int32_t PRIMES[PRIME_COUNT] = {P0, P1, P2};

// A polynomial over the integers.
typedef union {
  ALIGNED int32_t at[N];
  i32x4 vector[VECTORS];
} poly;

// A ring element: its coefficients modulo each prime, in [0, p).
typedef struct {
  poly residue[PRIME_COUNT];
} element;

// An element after the number-theoretic transform, in an order that only tdue_ntt.c knows.
typedef struct {
  poly residue[PRIME_COUNT];
} spectrum;

void tdue_ring_init(void);

void tdue_transform(spectrum *out, const element *in);

// Here and in tdue_add_poly, coefficients are smaller in magnitude than every prime.
void tdue_transform_poly(spectrum *out, const poly *in);

// The sum of left[i] right[i], for at most ROWS terms.
void tdue_inner_product(element *out, const spectrum *left, const spectrum *right, size_t terms);

void tdue_add(element *sum, const element *term);
void tdue_subtract(element *difference, const element *term);
void tdue_add_poly(element *sum, const poly *term);

// Adds scale * term to one residue alone.
void tdue_add_scaled(element *sum, size_t prime, int32_t scale, const poly *term);

// Garner's digits of each coefficient: it is digits[0] + P0 * digits[1] + P0 * P1 * digits[2].
void tdue_garner(poly digits[PRIME_COUNT], const element *in);

#endif
