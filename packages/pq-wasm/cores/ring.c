#include "ring_ntt.h"

// Primitive 2N-th roots of unity.
static const int32_t ROOTS[PRIME_COUNT] = {51707741, 133095912, 89697661};

prime_tables ring_tables[PRIME_COUNT];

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

int32_t ring_reciprocal(int32_t value, int32_t p) { return power(value, p - 2, p); }

factor ring_factor(int32_t value, int32_t p) {
  const int32_t centred = value > p / 2 ? value - p : value;
  return (factor){centred, (int32_t)((centred * (INT64_C(1) << 33) / p + (centred < 0 ? -1 : 1)) / 2)};
}

static multiplier constant(int32_t value, int32_t p) { return multiplier_of(ring_factor(value, p)); }

static split split_of(const int32_t *roots, size_t block, int32_t p) {
  return (split){ring_factor(roots[block], p), ring_factor(roots[2 * block], p),
                 ring_factor(roots[2 * block + 1], p)};
}

static void set_lane(splits *out, size_t lane, split roots) {
  const factor each[] = {roots.whole, roots.left, roots.right};
  for (size_t i = 0; i < 3; i++) {
    out->at[i][0][lane] = each[i].value;
    out->at[i][1][lane] = each[i].quotient;
  }
}

static void fill_twiddles(twiddles *out, int32_t root, int32_t p) {
  static int32_t roots[N] = {1};  // the powers of root, in bit-reversed order
  for (int32_t half = 1; half < N; half *= 2) {
    const int32_t step = power(root, N / 2 / half, p);
    for (int32_t i = 0; i < half; i++) roots[half + i] = times(roots[i], step, p);
  }
  split *next = out->outer;
  for (size_t blocks = 1; blocks <= SQUARES; blocks *= 4) {
    for (size_t i = 0; i < blocks; i++) *next++ = split_of(roots, blocks + i, p);
  }
  for (size_t i = 0; i < VECTORS; i++) {
    set_lane(&out->inner[i / 16][0], i % 16, split_of(roots, (VECTORS + i) / 4, p));
    set_lane(&out->inner[i / 16][1], i % 16, split_of(roots, VECTORS + i, p));
  }
}

void ring_init(void) {
  for (size_t i = 0; i < PRIME_COUNT; i++) {
    const int32_t p = PRIMES[i];
    fill_twiddles(&ring_tables[i].forward, ROOTS[i], p);
    fill_twiddles(&ring_tables[i].inverse, ring_reciprocal(ROOTS[i], p), p);
    const int32_t scale = times(power(2, 32, p), ring_reciprocal(N, p), p);
    ring_tables[i].scale = ring_factor(scale, p);
    uint32_t inverse = 1;  // each of Newton's steps doubles the correct bits
    for (int step = 0; step < 5; step++) inverse *= 2 - (uint32_t)p * inverse;
    ring_tables[i].minus_inverse = (int32_t)-inverse;
  }
  inverse_p0_mod_p1 = constant(ring_reciprocal(P0, P1), P1);
  inverse_p0_mod_p2 = constant(ring_reciprocal(P0, P2), P2);
  inverse_p1_mod_p2 = constant(ring_reciprocal(P1, P2), P2);
}

// ---- Transforms

void ring_transform(spectrum *out, const element *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++) PICK_512(ring_ntt_forward)(&out->residue[i], &in->residue[i], i);
}

void ring_transform_poly(spectrum *out, const poly *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++) PICK_512(ring_ntt_forward)(&out->residue[i], in, i);
}

void ring_inner_product(element *out, const spectrum *left, const spectrum *right, size_t terms) {
  for (size_t i = 0; i < PRIME_COUNT; i++) {
    PICK_512(ring_ntt_sum_products)(&out->residue[i], left, right, terms, i);
    PICK_512(ring_ntt_inverse)(&out->residue[i], i);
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

void ring_add(element *sum, const element *term) {
  for (size_t i = 0; i < PRIME_COUNT; i++) accumulate(sum, i, &term->residue[i], false);
}

void ring_subtract(element *difference, const element *term) {
  for (size_t i = 0; i < PRIME_COUNT; i++) accumulate(difference, i, &term->residue[i], true);
}

void ring_add_poly(element *sum, const poly *term) {
  for (size_t i = 0; i < PRIME_COUNT; i++) accumulate(sum, i, term, false);
}

void ring_add_scaled(element *sum, size_t prime, int32_t scale, const poly *term) {
  const i32x4 p = splat32(PRIMES[prime]);
  const multiplier by = constant(scale, PRIMES[prime]);
  i32x4 *x = sum->residue[prime].vector;
  for (size_t t = 0; t < VECTORS; t++) {
    x[t] = raise_negative(shrink(x[t] + multiply(term->vector[t], by, p), p), p);
  }
}

void ring_garner(poly digits[PRIME_COUNT], const element *in) {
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

// ---- Sampling

// Each four bits give b0 + b1 - b2 - b3, worked out in place for eight coefficients at once.
void ring_small(poly *out, const uint8_t bits[SMALL_BYTES]) {
  const u32x4 first_half = {1 << 28, 1 << 24, 1 << 20, 1 << 16}, second_half = first_half >> 16;
  for (size_t t = 0; t < VECTORS; t += 2) {
    const uint32_t word = load32(bits + 2 * t);
    const uint32_t pairs = (word & 0x55555555) + (word >> 1 & 0x55555555);
    const uint32_t plus_two = (pairs & 0x33333333) + 0x22222222 - (pairs >> 2 & 0x33333333);
    out->vector[t] = (i32x4)(plus_two * first_half >> 28) - 2;
    out->vector[t + 1] = (i32x4)(plus_two * second_half >> 28) - 2;
  }
}

void ring_uniform(poly *out, shake256 *sponge, size_t prime) {
  for (size_t kept = 0; kept < N;) {
    shake256_squeeze(sponge, &out->at[kept], (N - kept) * sizeof *out->at);
    for (size_t t = kept; t < N; t++) {
      const int32_t word = out->at[t] & ((1 << RESIDUE_BITS) - 1);
      if (word < PRIMES[prime]) out->at[kept++] = word;
    }
  }
}
