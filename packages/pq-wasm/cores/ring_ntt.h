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
enum { LENGTH = VECTORS / GROUPS, SQUARES = N / 64, OUTER_PASSES = 4, OUTER_SPLITS = 1 + 4 + 16 + SQUARES };

typedef struct {
  split outer[OUTER_SPLITS];
  splits inner[SQUARES][2];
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
  bool is_in_pairs;  // known when it is compiled
} multiplier;

LANES_INLINE multiplier multiplier_of(factor by) {
  return (multiplier){(i32v){0} + by.value, (i32v){0} + by.quotient, true};
}

// Lies in (-p/4, 5p/4) for any x; more exactly, its magnitude is below p + |x| / 64.
LANES_INLINE i32v multiply(i32v x, multiplier by, i32v p) {
  const products estimate = by.is_in_pairs ? products_of_pairs(x, by.quotient) : products_of(x, by.quotient);
  return (i32v)((u32v)x * (u32v)by.value - products_high(estimate) * (u32v)p);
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

// A quartet is four vectors that two levels of butterflies mix. Each step of one waits for the last, so as
// many go side by side as the registers hold.
enum { ABREAST = GROUPS };
#ifdef __SANITIZE_ADDRESS__  // unrolled, it would take minutes to compile
#define EACH_ABREAST(k) for (size_t k = 0; k < ABREAST; k++)
#else
#define EACH_ABREAST(k) UNROLL for (size_t k = 0; k < ABREAST; k++)
#endif
// Quartets side by side need constant distances. One alone does not, and is faster in a loop.
#if GROUPS > 1 && !defined(__SANITIZE_ADDRESS__)
#define UNROLL_ABREAST UNROLL
#else
#define UNROLL_ABREAST _Pragma("GCC unroll 1")
#endif
typedef void butterflies(i32v x[ABREAST][4], const splitter roots[ABREAST], i32v p);

// Two levels of Cooley-Tukey butterflies. All twelve take p to 14.3p, so nothing is reduced between them.
LANES_INLINE void divide(i32v x[ABREAST][4], const splitter roots[ABREAST], i32v p) {
  i32v odd[ABREAST][2];
  EACH_ABREAST(k) {
    odd[k][1] = multiply(x[k][3], roots[k].whole, p);
    odd[k][0] = multiply(x[k][2], roots[k].whole, p);
  }
  EACH_ABREAST(k) {
    x[k][2] = x[k][0] - odd[k][0];
    x[k][0] += odd[k][0];
    odd[k][0] = multiply(x[k][1] + odd[k][1], roots[k].left, p);
    odd[k][1] = multiply(x[k][1] - odd[k][1], roots[k].right, p);
  }
  EACH_ABREAST(k) {
    x[k][1] = x[k][0] - odd[k][0];
    x[k][0] += odd[k][0];
    x[k][3] = x[k][2] - odd[k][1];
    x[k][2] += odd[k][1];
  }
}

// Applies `mix` across the quarters of each of `blocks` equal blocks.
LANES_INLINE void outer_pass(poly *out, const poly *in, const twiddles *roots, size_t blocks, i32v p,
                             butterflies mix) {
  const size_t quarter = LENGTH / 4 / blocks, run = quarter > ABREAST ? quarter : ABREAST;
  for (size_t block = 0; block < blocks; block += run / quarter) {
    splitter each[ABREAST];
    EACH_ABREAST(k) each[k] = splitter_of(&roots->outer[blocks / 3 + block + k / quarter]);
    for (size_t t = 4 * quarter * block, end = t + run; t < end; t += ABREAST) {
      i32v x[ABREAST][4];
      EACH_ABREAST(k) {
        UNROLL for (size_t i = 0; i < 4; i++) x[k][i] =
            ((const i32v *)in)[t + k + (k / quarter * 3 + i) * quarter];
      }
      mix(x, each, p);
      EACH_ABREAST(k) {
        UNROLL for (size_t i = 0; i < 4; i++)((i32v *)out)[t + k + (k / quarter * 3 + i) * quarter] = x[k][i];
      }
    }
  }
}

// The inner passes take a span of squares at a time, each column of which is a quartet.
enum {
  SPAN = (ABREAST + SQUARE_WIDTH - 1) / SQUARE_WIDTH,
  SPAN_COLUMNS = SPAN * SQUARE_WIDTH,
  SPAN_LENGTH = 4 * SPAN_COLUMNS,
};

// Where the vector in row i of a column lies in its span.
LANES_INLINE size_t place_of(size_t i, size_t column) {
  return column / SQUARE_WIDTH * SQUARE_LENGTH + i * SQUARE_WIDTH + column % SQUARE_WIDTH;
}

LANES_INLINE void transpose_span(i32v *out, const i32v *in) {
  UNROLL for (size_t first = 0; first < SPAN_LENGTH; first += SQUARE_LENGTH)
      transpose_square(out + first, in + first);
}

// Applies the fifth or the sixth pass to the columns from `column` on, in the span that starts at square
// `index`.
LANES_INLINE void inner_pass(i32v x[ABREAST][4], const twiddles *roots, size_t index, size_t column,
                             bool is_fifth, i32v p, butterflies mix) {
  splitter each[ABREAST];
  EACH_ABREAST(k) {
    const splits *of_square = &roots->inner[index + (column + k) / SQUARE_WIDTH][!is_fifth];
    const i32v *at = (const i32v *)of_square + (column + k) % SQUARE_WIDTH;
    each[k] = (splitter){{at[0], at[SQUARE_WIDTH], is_fifth},
                         {at[2 * SQUARE_WIDTH], at[3 * SQUARE_WIDTH], is_fifth},
                         {at[4 * SQUARE_WIDTH], at[5 * SQUARE_WIDTH], is_fifth}};
  }
  mix(x, each, p);
}

// Both inner passes, forward or back, on a span whose squares are transposed.
LANES_INLINE void inner_passes(i32v *out, const i32v *in, const twiddles *roots, size_t index,
                               bool is_forward, bool shrinks, i32v p, butterflies mix) {
  UNROLL_ABREAST for (size_t column = 0; column < SPAN_COLUMNS; column += ABREAST) {
    i32v x[ABREAST][4];
    EACH_ABREAST(k) { UNROLL for (size_t i = 0; i < 4; i++) x[k][i] = in[place_of(i, column + k)]; }
    inner_pass(x, roots, index, column, is_forward, p, mix);
    EACH_ABREAST(k) transpose_groups((u32v *)x[k]);
    inner_pass(x, roots, index, column, !is_forward, p, mix);
    EACH_ABREAST(k) {
      UNROLL for (size_t i = 0; i < 4; i++) out[place_of(i, column + k)] =
          shrinks ? shrink(x[k][i], p) : x[k][i];
    }
  }
}

LANES_INLINE void divide_span(i32v *out, const i32v *in, const twiddles *roots, size_t index, bool shrinks,
                              i32v p) {
  i32v turned[SPAN_LENGTH];
  transpose_span(turned, in);
  inner_passes(out, turned, roots, index, true, shrinks, p, divide);
}

#endif
