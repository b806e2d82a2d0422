// The kernels behind tdue_ring.h, with their tables and their arithmetic. It is lazy: 16p fits a signed lane,
// and comments bound magnitudes in multiples of p.
#ifndef RAINFOREST_TDUE_NTT_H
#define RAINFOREST_TDUE_NTT_H

#include "common_lanes.h"
#include "tdue_ring.h"

// A multiplier with Shoup's precomputed quotient, value * 2^32 / p.
typedef struct {
  i32x4 value, quotient;
} factor;

// The roots that split a block in half, and then split each half.
typedef struct {
  factor whole, left, right;
} split;

// A transform is five passes of two levels on whole vectors, and a last one within vectors.
enum { INNER_SPLITS = VECTORS / 4, OUTER_SPLITS = 1 + 4 + 16 + 64 + INNER_SPLITS };

typedef struct {
  split outer[OUTER_SPLITS], inner[INNER_SPLITS];
} twiddles;

typedef struct {
  twiddles forward, inverse;
  factor scale;           // 2^32 / N, which undoes Montgomery's reduction and the inverse's doublings
  int32_t minus_inverse;  // -1 / p modulo 2^32
} prime_tables;

// Written once, by tdue_ring_init.
extern prime_tables tdue_tables[PRIME_COUNT];

// From below p to below 0.53p.
DECLARE_KERNEL(tdue_ntt_forward, poly *out, const poly *in, size_t prime);
// One residue of tdue_inner_product.
DECLARE_KERNEL(tdue_ntt_inner_product, poly *out, const spectrum *left, const spectrum *right, size_t terms,
               size_t prime);

typedef struct {
  i32v value, quotient;
} multiplier;

LANES_INLINE multiplier multiplier_of(const factor *first, ptrdiff_t stride) {
  return (multiplier){(i32v)gather(&first->value, stride), (i32v)gather(&first->quotient, stride)};
}

// Lies in (-p/4, 5p/4) for any x; more exactly, its magnitude is below p + |x| / 64.
LANES_INLINE i32v multiply(i32v x, multiplier by, i32v p) {
  return (i32v)((u32v)x * (u32v)by.value - products_high(products_of(x, by.quotient)) * (u32v)p);
}

// From below 15p to below 0.53p, because each prime is just under 2^27.
LANES_INLINE i32v shrink(i32v x, i32v p) { return x - ((x + (1 << (RESIDUE_BITS - 1))) >> RESIDUE_BITS) * p; }

LANES_INLINE i32v raise_negative(i32v x, i32v p) { return x + (p & (x >> 31)); }

// From [-p, 2p) to [0, p).
LANES_INLINE i32v canonical(i32v x, i32v p) { return (i32v)reduce_once((u32v)raise_negative(x, p), (u32v)p); }

#endif
