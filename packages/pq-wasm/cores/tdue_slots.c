// A polynomial folds to one over the complex numbers modulo x^(N/2) - i. Each level of the transform splits
// every block x^2m - r into x^m - sqrt(r) and x^m + sqrt(r).
#include "tdue_slots.h"

// Blocks are numbered as in a heap, from 1. The last level splits two at once, one in each lane.
static complex_pair outer_roots[SLOT_PAIRS], inner_roots[SLOT_PAIRS / 2];

// The angle of sqrt(r), in turns. It is a dyadic fraction, so this is exact.
static double root_angle(size_t block) {
  return block == 1 ? 0.125 : root_angle(block / 2) / 2 + (block % 2 ? 0.25 : 0);
}

void tdue_slots_init(void) {
  for (size_t block = 1; block < SLOT_PAIRS; block++) outer_roots[block] = on_circle(both(root_angle(block)));
  for (size_t t = 0; t < SLOT_PAIRS; t += 2) {
    inner_roots[t / 2] = on_circle((f64x2){root_angle(SLOT_PAIRS + t), root_angle(SLOT_PAIRS + t + 1)});
  }
}

INLINE void divide(complex_pair *low, complex_pair *high, complex_pair root) {
  const complex_pair even = *low, odd = complex_multiply(*high, root);
  *low = complex_add(even, odd);
  *high = complex_subtract(even, odd);
}

INLINE void merge(complex_pair *low, complex_pair *high, complex_pair root) {
  const complex_pair left = *low, right = *high;
  *low = complex_add(left, right);
  *high = complex_multiply(complex_subtract(left, right), conjugate(root));
}

INLINE void transpose(complex_pair x[2]) {
  const complex_pair a = x[0], b = x[1];
  x[0] = (complex_pair){SHUFFLE(a.re, b.re, 0, 2), SHUFFLE(a.im, b.im, 0, 2)};
  x[1] = (complex_pair){SHUFFLE(a.re, b.re, 1, 3), SHUFFLE(a.im, b.im, 1, 3)};
}

INLINE void outer_level(complex_pair *x, size_t blocks,
                        void butterfly(complex_pair *, complex_pair *, complex_pair)) {
  const size_t half = SLOT_PAIRS / 2 / blocks;
  for (size_t block = 0; block < blocks; block++, x += 2 * half) {
    const complex_pair root = outer_roots[blocks + block];
    for (size_t t = 0; t < half; t++) butterfly(&x[t], &x[half + t], root);
  }
}

static void forward(complex_pair *x) {
  for (size_t blocks = 1; blocks < SLOT_PAIRS; blocks *= 2) outer_level(x, blocks, divide);
  for (size_t t = 0; t < SLOT_PAIRS; t += 2) {
    transpose(&x[t]);
    divide(&x[t], &x[t + 1], inner_roots[t / 2]);
  }
}

void tdue_slots_of_reals(slots *out, const real_poly *in) {
  for (size_t t = 0; t < SLOT_PAIRS; t++)
    out->pair[t] = (complex_pair){in->pair[t], in->pair[SLOT_PAIRS + t]};
  forward(out->pair);
}

void tdue_slots_of_poly(slots *out, const poly *in) {
  for (size_t t = 0; t < SLOT_PAIRS; t++) {
    const int32_t *re = &in->at[2 * t], *im = re + N / 2;
    out->pair[t] = (complex_pair){{re[0], re[1]}, {im[0], im[1]}};
  }
  forward(out->pair);
}

void tdue_add_rounded(poly *sum, slots *in) {
  complex_pair *x = in->pair;
  for (size_t t = 0; t < SLOT_PAIRS; t += 2) {
    merge(&x[t], &x[t + 1], inner_roots[t / 2]);
    transpose(&x[t]);
  }
  for (size_t blocks = SLOT_PAIRS / 2; blocks > 0; blocks /= 2) outer_level(x, blocks, merge);
  const f64x2 scale = both(2 / (double)N);
  for (size_t t = 0; t < VECTORS / 2; t++) {
    const complex_pair a = complex_scale(x[2 * t], scale), b = complex_scale(x[2 * t + 1], scale);
    sum->vector[t] += nearest_integers(a.re, b.re);
    sum->vector[VECTORS / 2 + t] += nearest_integers(a.im, b.im);
  }
}
