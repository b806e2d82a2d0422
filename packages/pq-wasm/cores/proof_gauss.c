// The prover's Gaussian masks and rejection steps: all of the engine's floating point. It uses only
// additions, multiplications and comparisons of normal numbers, whose time does not depend on their values.
#include "proof_sample.h"

enum {
  TRIAL_BYTES = 20,
  WAYS = 4,    // vectors in flight, to fill the long chain of Horner's rule
  BATCH = 32,  // trials read from each stream at once
  MAX_EXPONENT = 64,
  TAIL_DEVIATIONS = 27,  // twice 13.5
  MANTISSA_BITS = 52,
  EXPONENT_BIAS = 1023,
};

// floor(2^64 P(x > i)) for x >= 0 with weight exp(-x^2 / 8). Only the first is 2^63 or more.
static const uint64_t HALF_GAUSSIAN[] = {
    0xaadad36d39cf6444, 0x5fb6e3226f2d275b, 0x2c123b9bf6e48f2d, 0x106db9fb4da958a3, 0x04e7ccbcf5626b42,
    0x012a1948bafa2f89, 0x0037f43b96999828, 0x000845dd65172cb7, 0x0000f5f52a07bc80, 0x00001663e71bea09,
    0x0000019861545fc0, 0x00000016bed9db3b, 0x00000000fd4f5420, 0x000000000899f006, 0x00000000003a5488,
    0x000000000001347b, 0x00000000000004f7, 0x000000000000000f};

// 1 / k!, for k from 13 down to 0.
static const double TAYLOR[] = {
    1.0 / 6227020800, 1.0 / 479001600, 1.0 / 39916800, 1.0 / 3628800, 1.0 / 362880, 1.0 / 40320, 1.0 / 5040,
    1.0 / 720,        1.0 / 120,       1.0 / 24,       1.0 / 6,       1.0 / 2,      1,           1};

static const f64x2 TWO_TO_52 = {0x1p52, 0x1p52};

// For x below 2^52. SIMD128 has no such conversion.
INLINE f64x2 to_double(u64x2 x) { return (f64x2)(x | (u64x2)TWO_TO_52) - TWO_TO_52; }

// 2^-n.
INLINE f64x2 half_to_the(u64x2 n) { return (f64x2)((EXPONENT_BIAS - n) << MANTISSA_BITS); }

// For x in [0, 2^51].
INLINE u64x2 floor_of(f64x2 x) {
  f64x2 nearest = x + TWO_TO_52;
  return ((u64x2)nearest ^ (u64x2)TWO_TO_52) + (u64x2)(nearest - TWO_TO_52 > x);
}

// exp(-x) = 2^-n exp(r), where r = n ln 2 - x is at most 0.35 in size. ln 2 comes in two parts.
INLINE void exp_minus(f64x2 *x, size_t ways) {
  f64x2 r[WAYS], scale[WAYS], sum[WAYS];
  UNROLL for (size_t w = 0; w < ways; w++) {
    for (int lane = 0; lane < 2; lane++) PROOF_ASSERT(x[w][lane] >= 0 && x[w][lane] <= (double)MAX_EXPONENT);
    u64x2 halvings = floor_of(x[w] * 0x1.71547652b82fep0 + 0.5);
    f64x2 n = to_double(halvings);
    r[w] = (n * 0x1.62e42feep-1 - x[w]) + n * 0x1.a39ef35793c76p-33;
    scale[w] = half_to_the(halvings);
    sum[w] = (f64x2){TAYLOR[0], TAYLOR[0]};
  }
  for (size_t k = 1; k < sizeof TAYLOR / sizeof *TAYLOR; k++) {
    UNROLL for (size_t w = 0; w < ways; w++) sum[w] = sum[w] * r[w] + TAYLOR[k];
  }
  UNROLL for (size_t w = 0; w < ways; w++) x[w] = sum[w] * scale[w];
}

f64x2 proof_exp_minus(f64x2 x) {
  exp_minus(&x, 1);
  return x;
}

// numerator / (2 sigma^2), exactly.
INLINE f64x2 exponent_of(f64x2 numerator, unsigned log_sigma) {
  return numerator * half_to_the((u64x2){0} + (2 * log_sigma + 1));
}

// All ones in a lane whose word, read as a fraction of 53 bits, is below the probability.
INLINE u64x2 falls_below(u64x2 word, f64x2 probability) {
  f64x2 top_bits = to_double(word >> 32) * 0x1p21 + to_double((word & UINT32_MAX) >> 11);
  return (u64x2)(top_bits < probability * 0x1p53);
}

bool proof_coin(uint64_t word, int64_t numerator, unsigned log_sigma) {
  const int64_t most = (int64_t)MAX_EXPONENT << (2 * log_sigma + 1);
  int64_t excess = (numerator & ~(numerator >> 63)) - most;
  uint64_t clamped = (uint64_t)(most + (excess & excess >> 63));
  f64x2 probability = proof_exp_minus(exponent_of(to_double((u64x2){clamped, clamped}), log_sigma));
  return falls_below((u64x2){word, word}, probability)[0] & 1;
}

bool proof_keeps(uint64_t word, const ShortPoly *z, const ShortPoly *shift, size_t count, size_t shift_bound,
                 unsigned log_sigma) {
  int64_t bound = (int64_t)shift_bound, longest = 0;
  for (int64_t bit = 1 << 15; bit; bit >>= 1) {
    if ((longest + bit) * (longest + bit) <= bound) longest += bit;
  }
  int64_t constant = bound + (TAIL_DEVIATIONS * (longest + 1) << log_sigma);
  int64_t drift = 2 * short_inner_product(z, shift, count) - short_inner_product(shift, shift, count);
  return proof_coin(word, constant + drift, log_sigma);
}

// Replaces each word by the number of entries above it: the borrows of subtracting them all.
INLINE void count_entries_above(u64x2 words[WAYS]) {
  u64x2 borrows[WAYS] = {0};
  for (size_t i = 1; i < sizeof HALF_GAUSSIAN / sizeof *HALF_GAUSSIAN; i++) {
    UNROLL for (size_t w = 0; w < WAYS; w++) borrows[w] += (words[w] - HALF_GAUSSIAN[i]) >> 63;
  }
  UNROLL for (size_t w = 0; w < WAYS; w++) {
    u64x2 in_lower_half = (words[w] >> 63) - 1;
    words[w] = (borrows[w] & in_lower_half) + ((in_lower_half | (words[w] - HALF_GAUSSIAN[0])) >> 63);
  }
}

// One stream in each lane.
typedef struct {
  shake256x2 xofs;
  uint8_t bytes[2][BATCH * TRIAL_BYTES];
  int32_t values[2][2 * PROOF_DEGREE + 1];  // a stream that is done writes to the spare place
  size_t kept[2];
} Sampler;

INLINE u64x2 read_words(const Sampler *sampler, size_t at) {
  return (u64x2){load64(sampler->bytes[0] + at), load64(sampler->bytes[1] + at)};
}

// Runs WAYS trials of each stream: a multiple of sigma/2 from the table, a uniform offset, then a coin that
// corrects the shape.
INLINE void run_trials(Sampler *sampler, size_t at, size_t wanted, unsigned log_sigma) {
  u64x2 steps[WAYS], size[WAYS], sign[WAYS];
  f64x2 chance[WAYS];
  UNROLL for (size_t w = 0; w < WAYS; w++) steps[w] = read_words(sampler, at + w * TRIAL_BYTES);
  count_entries_above(steps);
  UNROLL for (size_t w = 0; w < WAYS; w++) {
    u64x2 bits = read_words(sampler, at + w * TRIAL_BYTES + 8);
    u64x2 base = steps[w] << (log_sigma - 1), offset = bits & ((1u << (log_sigma - 1)) - 1);
    size[w] = base + offset;
    sign[w] = -(bits >> 31 & 1);
    chance[w] = exponent_of(to_double(offset) * to_double(base + size[w]), log_sigma);
  }
  exp_minus(chance, WAYS);
  UNROLL for (size_t w = 0; w < WAYS; w++) {
    u64x2 minus_zero = sign[w] & (size[w] - 1);  // in the top bit
    u64x2 keep = (falls_below(read_words(sampler, at + w * TRIAL_BYTES + 12), chance[w]) & ~minus_zero) >> 63;
    u64x2 value = (size[w] ^ sign[w]) - sign[w];
    UNROLL for (size_t lane = 0; lane < 2; lane++) {
      sampler->values[lane][sampler->kept[lane]] = (int32_t)value[lane];
      sampler->kept[lane] += (size_t)keep[lane] & (sampler->kept[lane] < wanted);
    }
  }
}

void proof_sample_gaussians(ShortPoly *out, size_t count, unsigned log_sigma, const shake256 xofs[2]) {
  const size_t wanted = count * PROOF_DEGREE;
  Sampler sampler;
  shake256x2_finish(&sampler.xofs, &xofs[0], &xofs[1]);
  sampler.kept[0] = sampler.kept[1] = 0;
  for (size_t missing = wanted; missing > 0;) {
    size_t size = TRIAL_BYTES * (missing < BATCH ? (missing + WAYS - 1) / WAYS * WAYS : BATCH);
    shake256x2_squeeze(&sampler.xofs, sampler.bytes[0], sampler.bytes[1], size);
    for (size_t at = 0; at < size; at += WAYS * TRIAL_BYTES) run_trials(&sampler, at, wanted, log_sigma);
    missing = wanted - (sampler.kept[0] < sampler.kept[1] ? sampler.kept[0] : sampler.kept[1]);
  }
  for (size_t lane = 0; lane < 2; lane++)
    copy_bytes(out + lane * count, sampler.values[lane], count * sizeof *out);
  wipe(&sampler, sizeof sampler);
}
