// Functions of two reals at once, with no branch or table look-up and an error below 2^-48.
#ifndef RAINFOREST_TDUE_REAL_H
#define RAINFOREST_TDUE_REAL_H

#include "common_simd.h"

#define LN_2 0.693147180559945309417
#define HALF_PI 1.570796326794896619231

// Adding this rounds a real below 2^51 to an integer, and leaves that integer in the low bits.
#define ROUNDER 0x1.8p52

#define ONE_BITS UINT64_C(0x3FF0000000000000)
#define SQRT_HALF_BITS UINT64_C(0x3FE6A09E667F3BCD)
enum { MANTISSA_BITS = 52, EXPONENT_BIAS = 1023 };

static const double INVERSE_FACTORIALS[] = {1.0,
                                            1.0,
                                            1.0 / 2,
                                            1.0 / 6,
                                            1.0 / 24,
                                            1.0 / 120,
                                            1.0 / 720,
                                            1.0 / 5040,
                                            1.0 / 40320,
                                            1.0 / 362880,
                                            1.0 / 3628800,
                                            1.0 / 39916800,
                                            1.0 / 479001600,
                                            1.0 / 6227020800,
                                            1.0 / 87178291200,
                                            1.0 / 1307674368000,
                                            1.0 / 20922789888000};

INLINE f64x2 both(double value) { return (f64x2){value, value}; }

// `value` in the lanes where `chosen` is all ones, and 0 elsewhere.
INLINE f64x2 where(u64x2 chosen, f64x2 value) { return (f64x2)(chosen & (u64x2)value); }

INLINE f64x2 real_of(u64x2 small) { return (f64x2)(small + (u64x2)both(ROUNDER)) - ROUNDER; }

INLINE f64x2 real_round(f64x2 x) { return x + ROUNDER - ROUNDER; }

INLINE i32x4 nearest_integers(f64x2 low, f64x2 high) {
  return SHUFFLE((i32x4)(low + ROUNDER), (i32x4)(high + ROUNDER), 0, 2, 4, 6);
}

INLINE f64x2 real_floor(f64x2 x) {
  const f64x2 nearest = real_round(x);
  return nearest - where((u64x2)(nearest > x), both(1));
}

INLINE f64x2 real_sqrt(f64x2 x) { return (f64x2){__builtin_sqrt(x[0]), __builtin_sqrt(x[1])}; }

// The top 53 bits of each word, as a fraction in [0, 1).
INLINE f64x2 real_uniform(u64x2 word) {
  return (f64x2)(word >> 12 | ONE_BITS) - 1 + where(-(word >> 11 & 1), both(0x1p-53));
}

// The sum of x^k / (first + 2k)!, up to the factorial of `last`.
INLINE f64x2 alternate_terms(f64x2 x, int first, int last) {
  f64x2 sum = both(INVERSE_FACTORIALS[last]);
  UNROLL for (int k = last - 2; k >= first; k -= 2) sum = sum * x + INVERSE_FACTORIALS[k];
  return sum;
}

// For |x| up to ln(2) / 2.
INLINE f64x2 real_exp_small(f64x2 x) {
  return alternate_terms(x * x, 0, 12) + x * alternate_terms(x * x, 1, 13);
}

// For |x| below 700.
INLINE f64x2 real_exp(f64x2 x) {
  const f64x2 shifted = x * (1 / LN_2) + ROUNDER;
  const f64x2 power_of_two = (f64x2)(((u64x2)shifted + EXPONENT_BIAS) << MANTISSA_BITS);
  return power_of_two * real_exp_small(x - (shifted - ROUNDER) * LN_2);
}

// For positive, normal x. With x = 2^e m and m within a factor sqrt(2) of 1, ln m = 2 atanh((m - 1) / (m +
// 1)).
INLINE f64x2 real_log(f64x2 x) {
  const u64x2 exponent = (((u64x2)x + (ONE_BITS - SQRT_HALF_BITS)) >> MANTISSA_BITS) - EXPONENT_BIAS;
  const f64x2 m = (f64x2)((u64x2)x - (exponent << MANTISSA_BITS)), s = (m - 1) / (m + 1);
  f64x2 sum = both(2.0 / 19);
  UNROLL for (int k = 17; k > 0; k -= 2) sum = sum * (s * s) + 2.0 / k;
  return real_of(exponent) * LN_2 + s * sum;
}

typedef struct {
  f64x2 re, im;
} complex_pair;

// The cosine and sine of 2 pi `turns`: a series within an eighth of a turn, then whole quarter turns.
INLINE complex_pair on_circle(f64x2 turns) {
  const f64x2 shifted = 4 * turns + ROUNDER, x = (4 * turns - (shifted - ROUNDER)) * HALF_PI;
  const u64x2 cosine = (u64x2)alternate_terms(-x * x, 0, 16),
              sine = (u64x2)(x * alternate_terms(-x * x, 1, 15));
  const u64x2 quarters = (u64x2)shifted, swap = (cosine ^ sine) & -(quarters & 1);
  return (complex_pair){(f64x2)(cosine ^ swap ^ ((quarters + 1) >> 1 << 63)),
                        (f64x2)(sine ^ swap ^ (quarters >> 1 << 63))};
}

INLINE complex_pair complex_add(complex_pair a, complex_pair b) {
  return (complex_pair){a.re + b.re, a.im + b.im};
}

INLINE complex_pair complex_subtract(complex_pair a, complex_pair b) {
  return (complex_pair){a.re - b.re, a.im - b.im};
}

INLINE complex_pair complex_multiply(complex_pair a, complex_pair b) {
  return (complex_pair){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

INLINE complex_pair complex_scale(complex_pair a, f64x2 by) { return (complex_pair){a.re * by, a.im * by}; }
INLINE complex_pair conjugate(complex_pair a) { return (complex_pair){a.re, -a.im}; }
INLINE f64x2 squared_magnitude(complex_pair a) { return a.re * a.re + a.im * a.im; }

#endif
