// Arithmetic is lazy: 16p fits a signed lane, and comments bound magnitudes in multiples of p.
#include "tdue_ring.h"

// Primitive 2N-th roots of unity.
static const int32_t ROOTS[PRIME_COUNT] = {51707741, 133095912, 89697661};

// A multiplier with Shoup's precomputed quotient, value * 2^32 / p.
typedef struct {
  i32x4 value, quotient;
} factor;

// The roots that split a block in half, and then split each half.
typedef struct {
  factor whole, left, right;
} split;

// A transform is five passes of two levels on whole vectors, and a last one within vectors.
enum { OUTER_SPLITS = 1 + 4 + 16 + 64 + 256, INNER_SPLITS = VECTORS / 4 };

typedef struct {
  split outer[OUTER_SPLITS], inner[INNER_SPLITS];
} twiddles;

static struct {
  twiddles forward, inverse;
  factor scale;           // 2^32 / N, which undoes Montgomery's reduction and the inverse's doublings
  int32_t minus_inverse;  // -1 / p modulo 2^32
} tables[PRIME_COUNT];

static factor inverse_p0_mod_p1, inverse_p0_mod_p2, inverse_p1_mod_p2;

// ---- Tables. These divide, on public values only.

static int32_t times(int32_t a, int32_t b, int32_t p) { return (int32_t)((int64_t)a * b % p); }

static int32_t power(int32_t base, int32_t exponent, int32_t p) {
  int32_t result = 1;
  for (; exponent; exponent >>= 1, base = times(base, base, p)) {
    if (exponent & 1) result = times(result, base, p);
  }
  return result;
}

static int32_t reciprocal(int32_t value, int32_t p) { return power(value, p - 2, p); }

// Lane i holds values[i * stride], each in [0, p).
static factor factor_of(const int32_t *values, size_t stride, int32_t p) {
  factor result = {{0}, {0}};
  for (size_t lane = 0; lane < 4; lane++) {
    const int32_t value = values[lane * stride], centred = value > p / 2 ? value - p : value;
    result.value[lane] = centred;
    result.quotient[lane] = (int32_t)((centred * (INT64_C(1) << 33) / p + (centred < 0 ? -1 : 1)) / 2);
  }
  return result;
}

static factor constant(int32_t value, int32_t p) { return factor_of(&value, 0, p); }

static split split_of(const int32_t *roots, size_t block, size_t stride, int32_t p) {
  return (split){factor_of(&roots[block], stride, p), factor_of(&roots[2 * block], 2 * stride, p),
                 factor_of(&roots[2 * block + 1], 2 * stride, p)};
}

static void fill_twiddles(twiddles *out, int32_t root, int32_t p) {
  static int32_t roots[N] = {1};  // the powers of root, in bit-reversed order
  for (int32_t half = 1; half < N; half *= 2) {
    const int32_t step = power(root, N / 2 / half, p);
    for (int32_t i = 0; i < half; i++) roots[half + i] = times(roots[i], step, p);
  }
  split *next = out->outer;
  for (size_t blocks = 1; blocks < VECTORS; blocks *= 4) {
    for (size_t i = 0; i < blocks; i++) *next++ = split_of(roots, blocks + i, 0, p);
  }
  for (size_t i = 0; i < INNER_SPLITS; i++) out->inner[i] = split_of(roots, VECTORS + 4 * i, 1, p);
}

void tdue_ring_init(void) {
  for (size_t i = 0; i < PRIME_COUNT; i++) {
    const int32_t p = PRIMES[i];
    fill_twiddles(&tables[i].forward, ROOTS[i], p);
    fill_twiddles(&tables[i].inverse, reciprocal(ROOTS[i], p), p);
    tables[i].scale = constant(times(power(2, 32, p), reciprocal(N, p), p), p);
    uint32_t inverse = 1;  // each of Newton's steps doubles the correct bits
    for (int step = 0; step < 5; step++) inverse *= 2 - (uint32_t)p * inverse;
    tables[i].minus_inverse = (int32_t)-inverse;
  }
  inverse_p0_mod_p1 = constant(reciprocal(P0, P1), P1);
  inverse_p0_mod_p2 = constant(reciprocal(P0, P2), P2);
  inverse_p1_mod_p2 = constant(reciprocal(P1, P2), P2);
}

// ---- Lanes

// Lies in (-p/4, 5p/4) for any x; more exactly, its magnitude is below p + |x| / 64.
INLINE i32x4 multiply(i32x4 x, const factor *by, i32x4 p) {
  return (i32x4)((u32x4)mul_low(x, by->value) - (u32x4)mul_low(mul_high(x, by->quotient), p));
}

// From below 15p to below 0.53p, because each prime is just under 2^27.
INLINE i32x4 shrink(i32x4 x, i32x4 p) { return x - ((x + (1 << (RESIDUE_BITS - 1))) >> RESIDUE_BITS) * p; }

INLINE i32x4 raise_negative(i32x4 x, i32x4 p) { return x + (p & (x >> 31)); }

// From [-p, 2p) to [0, p).
INLINE i32x4 canonical(i32x4 x, i32x4 p) { return raise_negative(raise_negative(x, p) - p, p); }

INLINE void transpose(i32x4 x[4]) {
  const i32x4 a = SHUFFLE(x[0], x[1], 0, 4, 1, 5), b = SHUFFLE(x[0], x[1], 2, 6, 3, 7);
  const i32x4 c = SHUFFLE(x[2], x[3], 0, 4, 1, 5), d = SHUFFLE(x[2], x[3], 2, 6, 3, 7);
  x[0] = SHUFFLE(a, c, 0, 1, 4, 5);
  x[1] = SHUFFLE(a, c, 2, 3, 6, 7);
  x[2] = SHUFFLE(b, d, 0, 1, 4, 5);
  x[3] = SHUFFLE(b, d, 2, 3, 6, 7);
}

// ---- Transforms

// Two levels of Cooley-Tukey butterflies. All twelve take p to 14.3p, so nothing is reduced between them.
INLINE void divide(i32x4 x[4], const split *roots, i32x4 p) {
  const i32x4 c = multiply(x[2], &roots->whole, p), d = multiply(x[3], &roots->whole, p);
  const i32x4 left = x[0] + c, left_odd = multiply(x[1] + d, &roots->left, p);
  const i32x4 right = x[0] - c, right_odd = multiply(x[1] - d, &roots->right, p);
  x[0] = left + left_odd;
  x[1] = left - left_odd;
  x[2] = right + right_odd;
  x[3] = right - right_odd;
}

// Two levels of Gentleman-Sande butterflies. Values below 2.5p stay so.
INLINE void merge(i32x4 x[4], const split *roots, i32x4 p) {
  const i32x4 left = x[0] + x[1], left_odd = multiply(x[0] - x[1], &roots->left, p);
  const i32x4 right = x[2] + x[3], right_odd = multiply(x[2] - x[3], &roots->right, p);
  x[0] = shrink(left + right, p);
  x[1] = left_odd + right_odd;
  x[2] = multiply(left - right, &roots->whole, p);
  x[3] = multiply(left_odd - right_odd, &roots->whole, p);
}

// Applies `butterflies` across the quarters of each of `blocks` equal blocks.
INLINE void outer_pass(i32x4 *out, const i32x4 *in, const twiddles *roots, size_t blocks, i32x4 p,
                       void butterflies(i32x4[4], const split *, i32x4)) {
  const size_t quarter = VECTORS / 4 / blocks;
  for (size_t block = 0; block < blocks; block++) {
    const split block_roots = roots->outer[blocks / 3 + block];
    for (size_t t = 4 * quarter * block, end = t + quarter; t < end; t++) {
      i32x4 x[4];
      UNROLL for (size_t i = 0; i < 4; i++) x[i] = in[t + i * quarter];
      butterflies(x, &block_roots, p);
      UNROLL for (size_t i = 0; i < 4; i++) out[t + i * quarter] = x[i];
    }
  }
}

// From below p to below 0.53p.
static void forward(poly *out, const poly *in, size_t prime) {
  const twiddles *roots = &tables[prime].forward;
  const i32x4 p = splat32(PRIMES[prime]);
  for (size_t blocks = 1; blocks < VECTORS; blocks *= 4, in = out) {
    outer_pass(out->vector, in->vector, roots, blocks, p, divide);
  }
  for (size_t t = 0; t < INNER_SPLITS; t++) {
    i32x4 x[4];
    UNROLL for (size_t i = 0; i < 4; i++) x[i] = out->vector[4 * t + i];
    transpose(x);
    divide(x, &roots->inner[t], p);
    UNROLL for (size_t i = 0; i < 4; i++) out->vector[4 * t + i] = shrink(x[i], p);
  }
}

void tdue_transform(spectrum *out, const element *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++) forward(&out->residue[i], &in->residue[i], i);
}

void tdue_transform_poly(spectrum *out, const poly *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++) forward(&out->residue[i], in, i);
}

// Sums the products in 64 bits and reduces once, to below 0.6p; the inverse transform's first pass follows
// while the values are in registers.
void tdue_inner_product(element *out, const spectrum *left, const spectrum *right, size_t terms) {
  for (size_t prime = 0; prime < PRIME_COUNT; prime++) {
    const twiddles *roots = &tables[prime].inverse;
    const i32x4 p = splat32(PRIMES[prime]), minus_inverse = splat32(tables[prime].minus_inverse);
    i32x4 *result = out->residue[prime].vector;
    for (size_t t = 0; t < INNER_SPLITS; t++) {
      wide sums[4] = {0};
      for (size_t term = 0; term < terms; term++) {
        const i32x4 *a = &left[term].residue[prime].vector[4 * t];
        const i32x4 *b = &right[term].residue[prime].vector[4 * t];
        UNROLL for (size_t i = 0; i < 4; i++) sums[i] = wide_add(sums[i], wide_mul(a[i], b[i]));
      }
      i32x4 x[4];
      UNROLL for (size_t i = 0; i < 4; i++) {
        x[i] = wide_high(wide_add(sums[i], wide_mul(mul_low(wide_low(sums[i]), minus_inverse), p)));
      }
      merge(x, &roots->inner[t], p);
      transpose(x);
      UNROLL for (size_t i = 0; i < 4; i++) result[4 * t + i] = x[i];
    }
    for (size_t blocks = VECTORS / 4; blocks > 0; blocks /= 4)
      outer_pass(result, result, roots, blocks, p, merge);
    const factor scale = tables[prime].scale;
    for (size_t t = 0; t < VECTORS; t++) result[t] = canonical(multiply(result[t], &scale, p), p);
  }
}

// ---- Coefficient by coefficient

INLINE void accumulate(element *sum, size_t prime, const poly *term, bool subtract) {
  const i32x4 p = splat32(PRIMES[prime]);
  i32x4 *x = sum->residue[prime].vector;
  for (size_t t = 0; t < VECTORS; t++) {
    x[t] = canonical(subtract ? x[t] - term->vector[t] : x[t] + term->vector[t], p);
  }
}

void tdue_add(element *sum, const element *term) {
  for (size_t i = 0; i < PRIME_COUNT; i++) accumulate(sum, i, &term->residue[i], false);
}

void tdue_subtract(element *difference, const element *term) {
  for (size_t i = 0; i < PRIME_COUNT; i++) accumulate(difference, i, &term->residue[i], true);
}

void tdue_add_poly(element *sum, const poly *term) {
  for (size_t i = 0; i < PRIME_COUNT; i++) accumulate(sum, i, term, false);
}

void tdue_add_scaled(element *sum, size_t prime, int32_t scale, const poly *term) {
  const i32x4 p = splat32(PRIMES[prime]);
  const factor by = constant(scale, PRIMES[prime]);
  i32x4 *x = sum->residue[prime].vector;
  for (size_t t = 0; t < VECTORS; t++) {
    x[t] = raise_negative(shrink(x[t] + multiply(term->vector[t], &by, p), p), p);
  }
}

void tdue_garner(poly digits[PRIME_COUNT], const element *in) {
  const i32x4 p1 = splat32(P1), p2 = splat32(P2);
  for (size_t t = 0; t < VECTORS; t++) {
    const i32x4 v0 = in->residue[0].vector[t];
    const i32x4 v1 = canonical(multiply(in->residue[1].vector[t] - v0, &inverse_p0_mod_p1, p1), p1);
    const i32x4 upper = multiply(in->residue[2].vector[t] - v0, &inverse_p0_mod_p2, p2);
    digits[0].vector[t] = v0;
    digits[1].vector[t] = v1;
    digits[2].vector[t] = canonical(multiply(upper - v1, &inverse_p1_mod_p2, p2), p2);
  }
}
