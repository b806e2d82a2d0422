#include "ring_ntt.h"

// Two levels of Gentleman-Sande butterflies. Values below 2.5p stay so.
LANES_INLINE void merge(i32v x[ABREAST][4], const splitter roots[ABREAST], i32v p) {
  i32v even[ABREAST][2], odd[ABREAST][2];
  EACH_ABREAST(k) {
    even[k][0] = x[k][0] + x[k][1];
    odd[k][0] = multiply(x[k][0] - x[k][1], roots[k].left, p);
    even[k][1] = x[k][2] + x[k][3];
    odd[k][1] = multiply(x[k][2] - x[k][3], roots[k].right, p);
  }
  EACH_ABREAST(k) {
    x[k][0] = shrink(even[k][0] + even[k][1], p);
    x[k][2] = multiply(even[k][0] - even[k][1], roots[k].whole, p);
    x[k][1] = odd[k][0] + odd[k][1];
    x[k][3] = multiply(odd[k][0] - odd[k][1], roots[k].whole, p);
  }
}

void KERNEL(ring_ntt_forward)(poly *out, const poly *in, size_t prime) {
  const twiddles *roots = &ring_tables[prime].forward;
  const i32v p = (i32v){0} + PRIMES[prime];
  UNROLL_ABREAST for (size_t pass = 0; pass < OUTER_PASSES; pass++)
      outer_pass(out, pass == 0 ? in : out, roots, 1u << 2 * pass, p, divide);
  for (size_t index = 0; index < SQUARES; index += SPAN) {
    i32v *values = (i32v *)out + index * SQUARE_LENGTH;
    divide_span(values, values, roots, index, true, p);
  }
}

void KERNEL(ring_ntt_inverse)(poly *values, size_t prime) {
  const twiddles *roots = &ring_tables[prime].inverse;
  const i32v p = (i32v){0} + PRIMES[prime];
  i32v *x = (i32v *)values;
  for (size_t index = 0; index < SQUARES; index += SPAN) {
    i32v turned[SPAN_LENGTH];
    inner_passes(turned, x + index * SQUARE_LENGTH, roots, index, false, false, p, merge);
    transpose_span(x + index * SQUARE_LENGTH, turned);
  }
  UNROLL_ABREAST for (size_t pass = 0; pass < OUTER_PASSES; pass++)
      outer_pass(values, values, roots, (size_t)SQUARES >> 2 * pass, p, merge);
  const multiplier scale = multiplier_of(ring_tables[prime].scale);
  for (size_t t = 0; t < LENGTH; t++) x[t] = canonical(multiply(x[t], scale, p), p);
}

LANES_INLINE products product_at(const spectrum *left, const spectrum *right, size_t prime, size_t t) {
  return products_of(((const i32v *)&left->residue[prime])[t], ((const i32v *)&right->residue[prime])[t]);
}

// Sums the products in 64 bits and reduces once, to below 0.6p. A token outgrows the caches, so it is read a
// page at a time. One term or two need no stored sums.
void KERNEL(ring_ntt_sum_products)(poly *out, const spectrum *left, const spectrum *right, size_t terms,
                                   size_t prime) {
  enum { PAGE = 4096 / sizeof(i32v) };
  const i32v p = (i32v){0} + PRIMES[prime];
  if (terms <= 2) {
    for (size_t t = 0; t < LENGTH; t++) {
      products sum = product_at(left, right, prime, t);
      if (terms == 2) sum = products_add(sum, product_at(&left[1], &right[1], prime, t));
      ((i32v *)out)[t] = reduce_products(sum, prime, p);
    }
    return;
  }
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
    wipe(sums, sizeof sums);
  }
}
