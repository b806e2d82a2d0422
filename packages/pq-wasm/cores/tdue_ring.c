#include "tdue_ntt.h"

// Primitive 2N-th roots of unity.
static const int32_t ROOTS[PRIME_COUNT] = {51707741, 133095912, 89697661};

prime_tables tdue_tables[PRIME_COUNT];

static multiplier inverse_p0_mod_p1, inverse_p0_mod_p2, inverse_p1_mod_p2;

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

static multiplier constant(int32_t value, int32_t p) {
  const factor repeated = factor_of(&value, 0, p);
  return multiplier_of(&repeated, 0);
}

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
    fill_twiddles(&tdue_tables[i].forward, ROOTS[i], p);
    fill_twiddles(&tdue_tables[i].inverse, reciprocal(ROOTS[i], p), p);
    const int32_t scale = times(power(2, 32, p), reciprocal(N, p), p);
    tdue_tables[i].scale = factor_of(&scale, 0, p);
    uint32_t inverse = 1;  // each of Newton's steps doubles the correct bits
    for (int step = 0; step < 5; step++) inverse *= 2 - (uint32_t)p * inverse;
    tdue_tables[i].minus_inverse = (int32_t)-inverse;
  }
  inverse_p0_mod_p1 = constant(reciprocal(P0, P1), P1);
  inverse_p0_mod_p2 = constant(reciprocal(P0, P2), P2);
  inverse_p1_mod_p2 = constant(reciprocal(P1, P2), P2);
}

// ---- Transforms

void tdue_transform(spectrum *out, const element *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++) PICK(tdue_ntt_forward)(&out->residue[i], &in->residue[i], i);
}

void tdue_transform_poly(spectrum *out, const poly *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++) PICK(tdue_ntt_forward)(&out->residue[i], in, i);
}

void tdue_inner_product(element *out, const spectrum *left, const spectrum *right, size_t terms) {
  for (size_t i = 0; i < PRIME_COUNT; i++)
    PICK(tdue_ntt_inner_product)(&out->residue[i], left, right, terms, i);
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
  const multiplier by = constant(scale, PRIMES[prime]);
  i32x4 *x = sum->residue[prime].vector;
  for (size_t t = 0; t < VECTORS; t++) {
    x[t] = raise_negative(shrink(x[t] + multiply(term->vector[t], by, p), p), p);
  }
}

void tdue_garner(poly digits[PRIME_COUNT], const element *in) {
  const i32x4 p1 = splat32(P1), p2 = splat32(P2);
  for (size_t t = 0; t < VECTORS; t++) {
    const i32x4 v0 = in->residue[0].vector[t];
    const i32x4 v1 = canonical(multiply(in->residue[1].vector[t] - v0, inverse_p0_mod_p1, p1), p1);
    const i32x4 upper = multiply(in->residue[2].vector[t] - v0, inverse_p0_mod_p2, p2);
    digits[0].vector[t] = v0;
    digits[1].vector[t] = v1;
    digits[2].vector[t] = canonical(multiply(upper - v1, inverse_p1_mod_p2, p2), p2);
  }
}
