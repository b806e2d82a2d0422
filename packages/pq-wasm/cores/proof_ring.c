#include "proof_ring.h"

enum { PRIME_BITS = 30, LANES = 4 };

static const u32x4 PRIMES = {1073738753, 1073736449, 1073734913, 1073732609};

// A constant with its quotient floor(value 2^32 / p), for Shoup's multiplication.
typedef struct {
  u32x4 value, quotient;
} Factor;

// Written once, by proof_ring_init. P is the product of the primes.
static struct {
  u32x4 primes;                       // read from memory, since V8 rebuilds a vector constant at each use
  u32x4 prime_inverses;               // modulo 2^32
  Factor roots[PROOF_DEGREE];         // powers of a 256th root of unity, in bit-reversed order
  Factor unscale;                     // 2^32 / (128 P/p): undoes Montgomery and the NTT, and begins the CRT
  u32x4 cofactor_low, cofactor_high;  // P/p modulo q, in 20-bit halves
  uint64_t minus_product;             // -P modulo q
} tables;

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
    set_factor(&tables.roots[k], lane, power(root, reversed, p));
  }
}

static void init_recombination(size_t lane) {
  uint32_t p = PRIMES[lane];
  uint64_t divisor = PROOF_DEGREE, cofactor = 1;
  for (size_t other = 0; other < LANES; other++) {
    if (other == lane) continue;
    divisor = divisor * PRIMES[other] % p;
    cofactor = zq_multiply(cofactor, PRIMES[other]);
  }
  set_factor(&tables.unscale, lane, (uint32_t)(((uint64_t)power(divisor, p - 2, p) << 32) % p));
  tables.cofactor_low[lane] = (uint32_t)(cofactor & 0xfffff);
  tables.cofactor_high[lane] = (uint32_t)(cofactor >> 20);
  tables.minus_product = zq_subtract(0, zq_multiply(cofactor, p));
}

void proof_ring_init(void) {
  tables.primes = tables.prime_inverses = PRIMES;
  for (int step = 0; step < 4; step++) tables.prime_inverses *= 2 - PRIMES * tables.prime_inverses;  // Newton
  for (size_t lane = 0; lane < LANES; lane++) {
    init_roots(lane);
    init_recombination(lane);
  }
}

// From [0, 2 bound) to [0, bound).
INLINE u32x4 below(u32x4 x, u32x4 bound) {
  x -= bound;
  return x + (bound & (u32x4)((i32x4)x >> 31));
}

INLINE u32x4 high_product(u32x4 a, u32x4 b) { return (u32x4)wide_high(wide_mul_unsigned(a, b)); }

INLINE uint64_t lane_dot(u32x4 a, u32x4 b) {
  wide products = wide_mul_unsigned(a, b);
  u64x2 pair = products.first + products.second;
  return pair[0] + pair[1];
}

// For any x; the result is in [0, 2p).
INLINE u32x4 times(u32x4 x, Factor factor, u32x4 p) {
  return x * factor.value - high_product(x, factor.quotient) * p;
}

// Harvey's butterflies keep values in [0, 4p); the result is in [0, p).
static void forward(u32x4 x[PROOF_DEGREE]) {
  const u32x4 p = tables.primes, twice = p + p;
  const Factor *next_root = &tables.roots[1];
  for (size_t half = PROOF_DEGREE / 2; half > 0; half /= 2) {
    for (u32x4 *block = x; block < x + PROOF_DEGREE; block += 2 * half) {
      const Factor root = *next_root++;
      for (size_t k = 0; k < half; k++) {
        u32x4 a = below(block[k], twice), b = times(block[k + half], root, p);
        block[k] = a + b;
        block[k + half] = a - b + twice;
      }
    }
  }
  for (size_t k = 0; k < PROOF_DEGREE; k++) x[k] = below(below(x[k], twice), p);
}

// Values stay in [0, 2p), and come out 128 times too large.
static void inverse(u32x4 x[PROOF_DEGREE]) {
  const u32x4 p = tables.primes, twice = p + p;
  const Factor *next_root = &tables.roots[PROOF_DEGREE - 1];
  for (size_t half = 1; half < PROOF_DEGREE; half *= 2) {
    for (u32x4 *block = x; block < x + PROOF_DEGREE; block += 2 * half) {
      const Factor root = *next_root--;
      for (size_t k = 0; k < half; k++) {
        u32x4 a = block[k], b = block[k + half];
        block[k] = below(a + b, twice);
        block[k + half] = times(b - a + twice, root, p);
      }
    }
  }
}

void proof_ring_transform(Spectrum *out, const RingPoly *x) {
  const u32x4 excess = (1u << PRIME_BITS) - tables.primes;
  for (size_t k = 0; k < PROOF_DEGREE; k++) {
    uint32_t low = (uint32_t)x->at[k] & ((1u << PRIME_BITS) - 1), high = (uint32_t)(x->at[k] >> PRIME_BITS);
    out->at[k] = low + high * excess;
  }
  forward(out->at);
}

void proof_ring_transform_short(Spectrum *out, const ShortPoly *x, size_t count) {
  const u32x4 p = tables.primes;
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) out[i].at[k] = p + (uint32_t)x[i].at[k];
    forward(out[i].at);
  }
}

void proof_ring_add_spectra(Spectrum *to, const Spectrum *x, size_t count) {
  const u32x4 p = tables.primes;
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) to[i].at[k] = below(to[i].at[k] + x[i].at[k], p);
  }
}

// x / 2^32 modulo p, in [0, p), for x below 16 p^2.
INLINE u32x4 montgomery(wide x, u32x4 p) {
  u32x4 high = below(below((u32x4)wide_high(x), p + p), p);
  return below(high + p - high_product((u32x4)wide_low(x) * tables.prime_inverses, p), p);
}

// Reads a at index k ^ flip: in bit-reversed order, the spectrum of a* is that of a read backwards.
INLINE void accumulate(RingSum *to, const Spectrum *a, size_t flip, const Spectrum *b, size_t count) {
  enum { TERMS_IN_64_BITS = 16, CACHE_LINE = 4 };
  const u32x4 p = tables.primes;
  for (size_t first = 0; first < count; first += TERMS_IN_64_BITS) {
    size_t end = first + TERMS_IN_64_BITS < count ? first + TERMS_IN_64_BITS : count;
    for (size_t line = 0; line < PROOF_DEGREE; line += CACHE_LINE) {
      wide sums[CACHE_LINE] = {0};
      for (size_t i = first; i < end; i++) {
        UNROLL for (size_t k = 0; k < CACHE_LINE; k++) {
          sums[k] = wide_add(sums[k], wide_mul_unsigned(a[i].at[(line + k) ^ flip], b[i].at[line + k]));
        }
      }
      UNROLL for (size_t k = 0; k < CACHE_LINE; k++) {
        to->at[line + k] = below(to->at[line + k] + montgomery(sums[k], p), p);
      }
    }
  }
}

void proof_ring_accumulate(RingSum *to, const Spectrum *a, const Spectrum *b, size_t count) {
  accumulate(to, a, 0, b, count);
}

void proof_ring_accumulate_conjugate(RingSum *to, const Spectrum *a, const Spectrum *b, size_t count) {
  accumulate(to, a, PROOF_DEGREE - 1, b, count);
}

// The explicit CRT: the integer is the sum of y_i P/p_i, less P times the whole number nearest to the sum of
// y_i/p_i. It is below 2^96 and P is near 2^120, so dividing by 2^30 in place of p_i finds that number.
void proof_ring_finish(RingPoly *out, RingSum *sum) {
  const u32x4 p = tables.primes;
  inverse(sum->at);
  for (size_t k = 0; k < PROOF_DEGREE; k++) {
    u32x4 y = below(times(sum->at[k], tables.unscale, p), p);
    uint64_t wraps = ((uint64_t)(y[0] + y[1] + y[2] + y[3]) + (1u << (PRIME_BITS - 1))) >> PRIME_BITS;
    uint64_t low = lane_dot(y, tables.cofactor_low);
    uint64_t high = lane_dot(y, tables.cofactor_high);
    out->at[k] =
        zq_reduce(low + ((high & 0xfffff) << 20) + 195 * (high >> 20) + wraps * tables.minus_product);
  }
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
