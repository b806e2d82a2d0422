#include "tdue_ntt.h"

enum { LENGTH = VECTORS / GROUPS, QUARTET = 4 * sizeof(i32x4) };

typedef struct {
  multiplier whole, left, right;
} splitter;

LANES_INLINE splitter splitter_of(const split *first, ptrdiff_t stride) {
  return (splitter){multiplier_of(&first->whole, stride), multiplier_of(&first->left, stride),
                    multiplier_of(&first->right, stride)};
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

// Two levels of Gentleman-Sande butterflies. Values below 2.5p stay so.
LANES_INLINE void merge(i32v x[4], splitter roots, i32v p) {
  const i32v left = x[0] + x[1], left_odd = multiply(x[0] - x[1], roots.left, p);
  const i32v right = x[2] + x[3], right_odd = multiply(x[2] - x[3], roots.right, p);
  x[0] = shrink(left + right, p);
  x[1] = left_odd + right_odd;
  x[2] = multiply(left - right, roots.whole, p);
  x[3] = multiply(left_odd - right_odd, roots.whole, p);
}

// Applies `butterflies` across the quarters of each of `blocks` equal blocks.
LANES_INLINE void outer_pass(poly *out, const poly *in, const twiddles *roots, size_t blocks, i32v p,
                             void butterflies(i32v[4], splitter, i32v)) {
  const size_t quarter = LENGTH / 4 / blocks;
  for (size_t block = 0; block < blocks; block++) {
    const splitter block_roots = splitter_of(&roots->outer[blocks / 3 + block], 0);
    for (size_t t = 4 * quarter * block, end = t + quarter; t < end; t++) {
      i32v x[4];
      UNROLL for (size_t i = 0; i < 4; i++) x[i] = ((const i32v *)in)[t + i * quarter];
      butterflies(x, block_roots, p);
      UNROLL for (size_t i = 0; i < 4; i++)((i32v *)out)[t + i * quarter] = x[i];
    }
  }
}

// The two passes on blocks of four vectors, with a block in each group.
LANES_INLINE void inner_passes(poly *values, const twiddles *roots, bool is_inverse, i32v p) {
  for (size_t t = 0; t < INNER_SPLITS; t += GROUPS) {
    const split *across = &roots->outer[INNER_SPLITS / 3 + t], *within = &roots->inner[t];
    i32v x[4];
    UNROLL for (size_t i = 0; i < 4; i++) x[i] = (i32v)gather(&values->vector[4 * t + i], QUARTET);
    if (is_inverse) {
      merge(x, splitter_of(within, sizeof(split)), p);
      transpose_groups((u32v *)x);
      merge(x, splitter_of(across, sizeof(split)), p);
    } else {
      divide(x, splitter_of(across, sizeof(split)), p);
      transpose_groups((u32v *)x);
      divide(x, splitter_of(within, sizeof(split)), p);
      UNROLL for (size_t i = 0; i < 4; i++) x[i] = shrink(x[i], p);
    }
    UNROLL for (size_t i = 0; i < 4; i++) scatter(&values->vector[4 * t + i], QUARTET, (u32v)x[i]);
  }
}

void KERNEL(tdue_ntt_forward)(poly *out, const poly *in, size_t prime) {
  const twiddles *roots = &tdue_tables[prime].forward;
  const i32v p = (i32v){0} + PRIMES[prime];
  for (size_t blocks = 1; blocks < INNER_SPLITS; blocks *= 4, in = out)
    outer_pass(out, in, roots, blocks, p, divide);
  inner_passes(out, roots, false, p);
}

LANES_INLINE products product_at(const spectrum *left, const spectrum *right, size_t prime, size_t t) {
  return products_of(((const i32v *)&left->residue[prime])[t], ((const i32v *)&right->residue[prime])[t]);
}

// Sums the products in 64 bits and reduces once, to below 0.6p. A token outgrows the caches, so it is read a
// page at a time.
LANES_INLINE void sum_products(poly *out, const spectrum *left, const spectrum *right, size_t terms,
                               size_t prime, i32v p) {
  enum { PAGE = 4096 / sizeof(i32v) };
  const u32v minus_inverse = (u32v){0} + (uint32_t)tdue_tables[prime].minus_inverse;
  products sums[PAGE];
  zero_bytes(sums, sizeof sums);
  for (size_t first = 0; first < LENGTH; first += PAGE) {
    for (size_t term = 1; term < terms; term++) {
      for (size_t t = 0; t < PAGE; t++) {
        sums[t] = products_add(sums[t], product_at(&left[term], &right[term], prime, first + t));
      }
    }
    for (size_t t = 0; t < PAGE; t++) {
      const products sum = products_add(sums[t], product_at(left, right, prime, first + t));
      const products multiple = products_of((i32v)(products_low(sum) * minus_inverse), p);
      ((u32v *)out)[first + t] = products_high(products_add(sum, multiple));
    }
    if (terms > 1) wipe(sums, sizeof sums);
  }
}

void KERNEL(tdue_ntt_inner_product)(poly *out, const spectrum *left, const spectrum *right, size_t terms,
                                    size_t prime) {
  const twiddles *roots = &tdue_tables[prime].inverse;
  const i32v p = (i32v){0} + PRIMES[prime];
  sum_products(out, left, right, terms, prime, p);
  inner_passes(out, roots, true, p);
  for (size_t blocks = INNER_SPLITS / 4; blocks > 0; blocks /= 4)
    outer_pass(out, out, roots, blocks, p, merge);
  const multiplier scale = multiplier_of(&tdue_tables[prime].scale, 0);
  i32v *x = (i32v *)out;
  for (size_t t = 0; t < LENGTH; t++) x[t] = canonical(multiply(x[t], scale, p), p);
}
