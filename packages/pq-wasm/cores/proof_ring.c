#include "common_lanes.h"
#include "proof_ntt.h"

static const u32x4 PRIMES = {1073738753, 1073736449, 1073734913, 1073732609};

NttTables proof_ntt_tables;
static NttTables *const tables = &proof_ntt_tables;

static uint32_t power(uint64_t base, uint32_t exponent, uint32_t p) {
  uint64_t result = 1;
  for (; exponent; exponent >>= 1, base = base * base % p) {
    if (exponent & 1) result = result * base % p;
  }
  return (uint32_t)result;
}

static void set_factor(Factor *factor, size_t lane, uint32_t value) {
  factor->value[lane] = value;
  factor->quotient[lane] = (uint32_t)(((uint64_t)value << 32) / PRIMES[lane]);
}

static void init_roots(size_t lane) {
  uint32_t p = PRIMES[lane], non_square = 2;
  while (power(non_square, (p - 1) / 2, p) == 1) non_square++;
  uint32_t root = power(non_square, (p - 1) / (2 * PROOF_DEGREE), p);
  for (uint32_t k = 0; k < PROOF_DEGREE; k++) {
    uint32_t reversed = 0;
    for (int bit = 0; bit < 7; bit++) reversed |= (k >> bit & 1) << (6 - bit);
    set_factor(&tables->roots[k], lane, power(root, reversed, p));
  }
}

static Halves halves_of(uint64_t x) {
  return (Halves){(u32x4){0} + (uint32_t)(x % (1 << HALF_BITS)), (u32x4){0} + (uint32_t)(x >> HALF_BITS)};
}

static void init_recombination(size_t lane) {
  uint32_t p = PRIMES[lane];
  uint64_t divisor = PROOF_DEGREE, cofactor = 1;
  for (size_t other = 0; other < PRIME_COUNT; other++) {
    if (other == lane) continue;
    divisor = divisor * PRIMES[other] % p;
    cofactor = zq_multiply(cofactor, PRIMES[other]);
  }
  set_factor(&tables->unscale, lane, (uint32_t)(((uint64_t)power(divisor, p - 2, p) << 32) % p));
  tables->cofactors[lane] = halves_of(cofactor);
  tables->minus_product = halves_of(zq_subtract(0, zq_multiply(cofactor, p)));
}

void proof_ring_init(void) {
  tables->primes = tables->prime_inverses = PRIMES;
  for (int step = 0; step < 4; step++)
    tables->prime_inverses *= 2 - PRIMES * tables->prime_inverses;  // Newton
  for (size_t lane = 0; lane < PRIME_COUNT; lane++) {
    init_roots(lane);
    init_recombination(lane);
  }
}

void proof_ring_transform(Spectrum *out, const RingPoly *x) {
  const u32x4 excess = (1u << PRIME_BITS) - tables->primes;
  for (size_t k = 0; k < PROOF_DEGREE; k++) {
    uint32_t low = (uint32_t)x->at[k] & ((1u << PRIME_BITS) - 1), high = (uint32_t)(x->at[k] >> PRIME_BITS);
    out->at[k] = low + high * excess;
  }
  PICK(proof_ntt_forward)(out);
}

void proof_ring_transform_short(Spectrum *out, const ShortPoly *x, size_t count) {
  const u32x4 p = tables->primes;
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) out[i].at[k] = p + (uint32_t)x[i].at[k];
    PICK(proof_ntt_forward)(&out[i]);
  }
}

void proof_ring_add_spectra(Spectrum *to, const Spectrum *x, size_t count) {
  const u32x4 p = tables->primes;
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) to[i].at[k] = reduce_once(to[i].at[k] + x[i].at[k], p);
  }
}

void proof_ring_accumulate(RingSum *to, const Spectrum *a, const Spectrum *b, size_t count) {
  PICK(proof_ntt_accumulate)(to, a, false, b, count);
}

void proof_ring_accumulate_conjugate(RingSum *to, const Spectrum *a, const Spectrum *b, size_t count) {
  PICK(proof_ntt_accumulate)(to, a, true, b, count);
}

void proof_ring_finish(RingPoly *out, RingSum *sum) {
  PICK(proof_ntt_inverse)(out, sum);
  wipe(sum, sizeof *sum);
}

void proof_ring_dot(RingPoly *out, const Spectrum *a, const Spectrum *b, size_t count) {
  RingSum sum = {0};
  proof_ring_accumulate(&sum, a, b, count);
  proof_ring_finish(out, &sum);
}

void proof_ring_scale(RingPoly *x, const Spectrum *factor) {
  Spectrum spectrum;
  proof_ring_transform(&spectrum, x);
  proof_ring_dot(x, &spectrum, factor, 1);
  wipe(&spectrum, sizeof spectrum);
}
