// The ring Z_q[x] / (x^N + 1), for q the product of three primes, which TDUE and the private fetch share.
#ifndef RAINFOREST_RING_H
#define RAINFOREST_RING_H

#include "keccak.h"

enum {
  N = 4096,
  VECTORS = N / 4,
  PRIME_COUNT = 3,
  P0 = 134176769,
  P1 = 134111233,
  P2 = 134012929,
  RESIDUE_BITS = 27,
  RESIDUE_BYTES = N * RESIDUE_BITS / 8,
  SMALL_BYTES = N / 2,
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

// An element after the number-theoretic transform, in an order that only ring_ntt.c knows.
typedef struct {
  poly residue[PRIME_COUNT];
} spectrum;

void ring_init(void);

void ring_transform(spectrum *out, const element *in);

// Here and in ring_add_poly, coefficients are smaller in magnitude than every prime.
void ring_transform_poly(spectrum *out, const poly *in);

// The sum of left[i] right[i], for at most 11 terms.
void ring_inner_product(element *out, const spectrum *left, const spectrum *right, size_t terms);

void ring_add(element *sum, const element *term);
void ring_subtract(element *difference, const element *term);
void ring_add_poly(element *sum, const poly *term);

// Adds scale * term to one residue alone.
void ring_add_scaled(element *sum, size_t prime, int32_t scale, const poly *term);

// Garner's digits of each coefficient: it is digits[0] + P0 * digits[1] + P0 * P1 * digits[2].
void ring_garner(poly digits[PRIME_COUNT], const element *in);

// Coefficients from the centred binomial distribution on -2..2.
void ring_small(poly *out, const uint8_t bits[SMALL_BYTES]);

// Uniform residues, by rejection, from a finished sponge that holds no secret.
void ring_uniform(poly *out, shake256 *sponge, size_t prime);

#endif
