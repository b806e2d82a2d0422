// The kernels behind ring.h, with their tables and their arithmetic. It is lazy: 16p fits a signed lane,
// and comments bound magnitudes in multiples of p.
#ifndef RAINFOREST_RING_NTT_H
#define RAINFOREST_RING_NTT_H

#include "common_lanes.h"
#include "ring.h"

// A multiplier with Shoup's precomputed quotient, value * 2^32 / p.
typedef struct {
  int32_t value, quotient;
} factor;

// The roots that split a block in half, and then split each half.
typedef struct {
  factor whole, left, right;
} split;

// Sixteen splits side by side: the values and the quotients of the whole, the left and the right.
typedef struct {
  _Alignas(64) int32_t at[3][2][16];
} splits;

// A transform is six passes of two levels. After the first four, each square of 64 coefficients is transposed
// so that the fifth works across its vectors, and then each vector is so that the sixth does. A spectrum
// stays in that order.
enum { LENGTH = VECTORS / GROUPS, SQUARES = N / 64, OUTER_SPLITS = 1 + 4 + 16 + SQUARES };

typedef struct {
  split outer[OUTER_SPLITS];
  struct {
    splits fifth, sixth;
  } inner[SQUARES];
} twiddles;

typedef struct {
  twiddles forward, inverse;
  factor scale;           // 2^32 / N, which undoes Montgomery's reduction and the inverse's doublings
  int32_t minus_inverse;  // -1 / p modulo 2^32
} prime_tables;

// Written once, by ring_init.
extern prime_tables ring_tables[PRIME_COUNT];

// From below p to below 0.53p.
DECLARE_KERNEL(ring_ntt_forward, poly *out, const poly *in, size_t prime);
// Transforms back, from below 2.5p to [0, p), and undoes one Montgomery reduction.
DECLARE_KERNEL(ring_ntt_inverse, poly *values, size_t prime);
// The sum of left[i] right[i] in one residue, after Montgomery's reduction.
DECLARE_KERNEL(ring_ntt_sum_products, poly *out, const spectrum *left, const spectrum *right, size_t terms,
               size_t prime);

// For a public value in [0, p).
factor ring_factor(int32_t value, int32_t p);
int32_t ring_reciprocal(int32_t value, int32_t p);

typedef struct {
  i32v value, quotient;
} multiplier;

LANES_INLINE multiplier multiplier_of(factor by) {
  return (multiplier){(i32v){0} + by.value, (i32v){0} + by.quotient};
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

// Montgomery's reduction: sum / 2^32 modulo p, below p / 2 + |sum| / 2^32.
LANES_INLINE i32v reduce_products(products sum, size_t prime, i32v p) {
  const u32v multiple = products_low(sum) * (uint32_t)ring_tables[prime].minus_inverse;
  return (i32v)products_high(products_add(sum, products_of((i32v)multiple, p)));
}

typedef struct {
  multiplier whole, left, right;
} splitter;

LANES_INLINE splitter splitter_of(const split *roots) {
  return (splitter){multiplier_of(roots->whole), multiplier_of(roots->left), multiplier_of(roots->right)};
}

LANES_INLINE splitter splitter_at(const splits *roots, size_t column) {
  const i32v *at = (const i32v *)roots + column;
  return (splitter){{at[0], at[SQUARE_WIDTH]},
                    {at[2 * SQUARE_WIDTH], at[3 * SQUARE_WIDTH]},
                    {at[4 * SQUARE_WIDTH], at[5 * SQUARE_WIDTH]}};
}

// Two levels of Cooley-Tukey butterflies. All twelve take p to 14.3p, so nothing is reduced between them.
LANES_INLINE void divide(i32v x[4], splitter roots, i32v p) {
  const i32v c = multiply(x[2], roots.whole, p), d = multiply(x[3], roots.whole, p);
  const i32v left = x[0] + c, left_odd = multiply(x[1] + d, roots.left, p);
  const i32v right = x[0] - c, right_odd = multiply(x[1] - d, roots.right, p);
  x[0] = left + left_odd;
  x[1] = left - left_odd;
  x[2] = right + right_odd;
  x[3] = right - right_odd;
}

// Applies `butterflies` across the quarters of each of `blocks` equal blocks.
LANES_INLINE void outer_pass(poly *out, const poly *in, const twiddles *roots, size_t blocks, i32v p,
                             void butterflies(i32v[4], splitter, i32v)) {
  const size_t quarter = LENGTH / 4 / blocks;
  for (size_t block = 0; block < blocks; block++) {
    const splitter block_roots = splitter_of(&roots->outer[blocks / 3 + block]);
    for (size_t t = 4 * quarter * block, end = t + quarter; t < end; t++) {
      i32v x[4];
      UNROLL for (size_t i = 0; i < 4; i++) x[i] = ((const i32v *)in)[t + i * quarter];
      butterflies(x, block_roots, p);
      UNROLL for (size_t i = 0; i < 4; i++)((i32v *)out)[t + i * quarter] = x[i];
    }
  }
}

// The fifth and sixth forward passes, on the square with that index.
LANES_INLINE void divide_square(i32v *out, const i32v *in, const twiddles *roots, size_t index, i32v p) {
  square rows;
  UNROLL for (size_t i = 0; i < SQUARE_LENGTH; i++) rows.at[i / SQUARE_WIDTH][i % SQUARE_WIDTH] = in[i];
  rows = transposed(rows);
  UNROLL for (size_t column = 0; column < SQUARE_WIDTH; column++) {
    i32v x[4];
    UNROLL for (size_t i = 0; i < 4; i++) x[i] = rows.at[i][column];
    divide(x, splitter_at(&roots->inner[index].fifth, column), p);
    transpose_groups((u32v *)x);
    divide(x, splitter_at(&roots->inner[index].sixth, column), p);
    UNROLL for (size_t i = 0; i < 4; i++) out[i * SQUARE_WIDTH + column] = x[i];
  }
}

#endif
