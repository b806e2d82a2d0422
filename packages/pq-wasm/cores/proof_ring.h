// The ring Z_q[X]/(X^128 + 1). Nothing here branches on a coefficient or uses one as an index.
#ifndef RAINFOREST_PROOF_RING_H
#define RAINFOREST_PROOF_RING_H

#include "common_simd.h"
#include "proof_params.h"

// Coefficients in [0, q).
typedef struct {
  ALIGNED uint64_t at[PROOF_DEGREE];
} RingPoly;

// Plain signed integers below 2^29 in size: secrets, masks, responses and hints.
typedef struct {
  int32_t at[PROOF_DEGREE];
} ShortPoly;

// q has no full NTT, so products are taken over the integers, modulo four 30-bit primes: one in each lane.
typedef struct {
  ALIGNED u32x4 at[PROOF_DEGREE];
} Spectrum;

// A sum of products of two spectra. The primes have no room for a third factor, hence a type of its own.
typedef struct {
  ALIGNED u32x4 at[PROOF_DEGREE];
} RingSum;

// For x in (-q, q).
INLINE uint64_t zq_from_signed(int64_t x) { return (uint64_t)x + (PROOF_Q & (uint64_t)(x >> 63)); }
INLINE uint64_t zq_add(uint64_t a, uint64_t b) { return zq_from_signed((int64_t)(a + b - PROOF_Q)); }
INLINE uint64_t zq_subtract(uint64_t a, uint64_t b) { return zq_from_signed((int64_t)(a - b)); }

// From any x to below 2q, by 2^40 = 195.
INLINE uint64_t zq_shrink(uint64_t x) {
  return (x & ((UINT64_C(1) << PROOF_Q_BITS) - 1)) + 195 * (x >> PROOF_Q_BITS);
}

INLINE uint64_t zq_reduce(uint64_t x) { return zq_subtract(zq_shrink(x), PROOF_Q); }

INLINE uint64_t zq_multiply(uint64_t a, uint64_t b) {
  return zq_reduce((zq_shrink(a * (b >> 20)) << 20) + a * (b & 0xfffff));
}

INLINE int64_t zq_centre(uint64_t x) { return (int64_t)zq_add(x, PROOF_Q / 2) - (int64_t)(PROOF_Q / 2); }

INLINE void poly_add(RingPoly *to, const RingPoly *x) {
  for (size_t k = 0; k < PROOF_DEGREE; k++) to->at[k] = zq_add(to->at[k], x->at[k]);
}

INLINE void poly_subtract(RingPoly *from, const RingPoly *x) {
  for (size_t k = 0; k < PROOF_DEGREE; k++) from->at[k] = zq_subtract(from->at[k], x->at[k]);
}

INLINE void poly_add_short(RingPoly *to, const ShortPoly *x) {
  for (size_t k = 0; k < PROOF_DEGREE; k++) to->at[k] = zq_add(to->at[k], zq_from_signed(x->at[k]));
}

// The integer inner product of two vectors of `count` polynomials.
INLINE int64_t short_inner_product(const ShortPoly *a, const ShortPoly *b, size_t count) {
  int64_t total = 0;
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) total += (int64_t)a[i].at[k] * b[i].at[k];
  }
  return total;
}

void proof_ring_init(void);

void proof_ring_transform(Spectrum *out, const RingPoly *x);
void proof_ring_transform_short(Spectrum *out, const ShortPoly *x, size_t count);
void proof_ring_add_spectra(Spectrum *to, const Spectrum *x, size_t count);

// Adds the sum of a[i] b[i].
void proof_ring_accumulate(RingSum *to, const Spectrum *a, const Spectrum *b, size_t count);
// Adds the sum of a[i]* b[i], where * maps X to 1/X.
void proof_ring_accumulate_conjugate(RingSum *to, const Spectrum *a, const Spectrum *b, size_t count);
// Reduces a sum modulo q, and wipes it, ready for the next.
void proof_ring_finish(RingPoly *out, RingSum *sum);

// The sum of a[i] b[i].
void proof_ring_dot(RingPoly *out, const Spectrum *a, const Spectrum *b, size_t count);
void proof_ring_scale(RingPoly *x, const Spectrum *factor);

#endif
