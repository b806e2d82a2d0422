#include "ring_ntt.h"

// Two levels of Gentleman-Sande butterflies. Values below 2.5p stay so.
LANES_INLINE void merge(i32v x[4], splitter roots, i32v p) {
  const i32v left = x[0] + x[1], left_odd = multiply(x[0] - x[1], roots.left, p);
  const i32v right = x[2] + x[3], right_odd = multiply(x[2] - x[3], roots.right, p);
  x[0] = shrink(left + right, p);
  x[1] = left_odd + right_odd;
  x[2] = multiply(left - right, roots.whole, p);
  x[3] = multiply(left_odd - right_odd, roots.whole, p);
}

// Undoes divide_square, in place.
LANES_INLINE void merge_square(i32v *values, const twiddles *roots, size_t index, i32v p) {
  square rows;
  UNROLL for (size_t column = 0; column < SQUARE_WIDTH; column++) {
    i32v x[4];
    UNROLL for (size_t i = 0; i < 4; i++) x[i] = values[i * SQUARE_WIDTH + column];
    merge(x, splitter_at(&roots->inner[index].sixth, column), p);
    transpose_groups((u32v *)x);
    merge(x, splitter_at(&roots->inner[index].fifth, column), p);
    UNROLL for (size_t i = 0; i < 4; i++) rows.at[i][column] = x[i];
  }
  rows = transposed(rows);
  UNROLL for (size_t i = 0; i < SQUARE_LENGTH; i++) values[i] = rows.at[i / SQUARE_WIDTH][i % SQUARE_WIDTH];
}

void KERNEL(ring_ntt_forward)(poly *out, const poly *in, size_t prime) {
  const twiddles *roots = &ring_tables[prime].forward;
  const i32v p = (i32v){0} + PRIMES[prime];
  for (size_t blocks = 1; blocks <= SQUARES; blocks *= 4, in = out)
    outer_pass(out, in, roots, blocks, p, divide);
  for (size_t index = 0; index < SQUARES; index++) {
    i32v *values = (i32v *)out + index * SQUARE_LENGTH, x[SQUARE_LENGTH];
    divide_square(x, values, roots, index, p);
    UNROLL for (size_t i = 0; i < SQUARE_LENGTH; i++) values[i] = shrink(x[i], p);
  }
}

void KERNEL(ring_ntt_inverse)(poly *values, size_t prime) {
  const twiddles *roots = &ring_tables[prime].inverse;
  const i32v p = (i32v){0} + PRIMES[prime];
  i32v *x = (i32v *)values;
  for (size_t index = 0; index < SQUARES; index++) merge_square(x + index * SQUARE_LENGTH, roots, index, p);
  for (size_t blocks = SQUARES; blocks > 0; blocks /= 4) outer_pass(values, values, roots, blocks, p, merge);
  const multiplier scale = multiplier_of(ring_tables[prime].scale);
  for (size_t t = 0; t < LENGTH; t++) x[t] = canonical(multiply(x[t], scale, p), p);
}

LANES_INLINE products product_at(const spectrum *left, const spectrum *right, size_t prime, size_t t) {
  return products_of(((const i32v *)&left->residue[prime])[t], ((const i32v *)&right->residue[prime])[t]);
}

// Sums the products in 64 bits and reduces once, to below 0.6p. A token outgrows the caches, so it is read a
// page at a time.
void KERNEL(ring_ntt_sum_products)(poly *out, const spectrum *left, const spectrum *right, size_t terms,
                                   size_t prime) {
  enum { PAGE = 4096 / sizeof(i32v) };
  const i32v p = (i32v){0} + PRIMES[prime];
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
      ((i32v *)out)[first + t] = reduce_products(sum, prime, p);
    }
    if (terms > 1) wipe(sums, sizeof sums);
  }
}
