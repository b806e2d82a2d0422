// "Masks". Conversions go through the bits of 2^52 + x, since WebAssembly's own may branch on their operand.
#include "keccak.h"
#include "threshold_sample.h"

static const f64x2 TWO_TO_52 = {0x1p52, 0x1p52};

// For x < 2^52.
INLINE f64x2 exact_real(u64x2 x) { return (f64x2)(x | (u64x2)TWO_TO_52) - TWO_TO_52; }

// Only the sum rounds.
INLINE f64x2 nearest_real(u64x2 x) { return exact_real(x >> 32) * 0x1p32 + exact_real(x & 0xFFFFFFFF); }

// For 0 <= x < 2^51.
INLINE i64x2 truncated(f64x2 x) {
  const f64x2 shifted = x + TWO_TO_52;
  return ((i64x2)shifted ^ (i64x2)TWO_TO_52) + (i64x2)(shifted - TWO_TO_52 > x);
}

INLINE f64x2 square_root(f64x2 x) {
#if defined(__wasm_simd128__)
  return (f64x2)wasm_f64x2_sqrt((v128_t)x);
#elif defined(__SSE4_1__)
  return (f64x2)_mm_sqrt_pd((__m128d)x);
#else
  return (f64x2){__builtin_sqrt(x[0]), __builtin_sqrt(x[1])};
#endif
}

INLINE void swap_where(i64x2 mask, i64x2 *a, i64x2 *b) {
  const i64x2 difference = (*a ^ *b) & mask;
  *a ^= difference;
  *b ^= difference;
}

INLINE void order(i64x2 *low, i64x2 *high) { swap_where((i64x2)(*low > *high), low, high); }

// Batcher's bitonic network.
static void sort(i64x2 values[MASK_PAIRS]) {
  for (size_t size = 2; size <= MASK_PAIRS; size *= 2) {
    for (i64x2 *block = values; block < values + MASK_PAIRS; block += size) {
      for (size_t i = 0; i < size / 2; i++) order(&block[i], &block[size - 1 - i]);
    }
    for (size_t gap = size / 4; gap > 0; gap /= 2) {
      for (i64x2 *block = values; block < values + MASK_PAIRS; block += 2 * gap) {
        for (size_t i = 0; i < gap; i++) order(&block[i], &block[i + gap]);
      }
    }
  }
}

// For 0 <= x <= pi / 4.
INLINE f64x2 sine(f64x2 x) {
  f64x2 series = {1, 1};
  UNROLL for (int k = 16; k > 0; k -= 2) series = 1.0 - ((x * x) * (1.0 / (k * (k + 1)))) * series;
  return x * series;
}

INLINE i64x2 where_bit(u64x2 word, int bit) { return -(i64x2)(word >> bit & 1); }
INLINE i64x2 negated_where(i64x2 mask, i64x2 x) { return (x ^ mask) - mask; }

static void absorb_field(shake256 *sponge, const void *field, uint32_t size) {
  shake256_absorb(sponge, &size, sizeof size);
  shake256_absorb(sponge, field, size);
}

static void start_streams(shake256x2 *streams, const uint8_t *seed, uint32_t first) {
  static const char LABEL[] = "rainforest/threshold/v1/mask";
  shake256 sponges[2];
  for (uint32_t lane = 0; lane < 2; lane++) {
    const uint32_t instance = first + lane;
    shake256_init(&sponges[lane]);
    absorb_field(&sponges[lane], LABEL, sizeof LABEL - 1);
    absorb_field(&sponges[lane], seed, THRESHOLD_SEED_BYTES);
    absorb_field(&sponges[lane], &instance, sizeof instance);
  }
  shake256x2_finish(streams, &sponges[0], &sponges[1]);
  wipe(sponges, sizeof sponges);
}

// The gaps between sorted uniform numbers are the squared lengths of the coordinate pairs of a uniform point
// in a ball. Each pair then gets a uniform angle.
void threshold_sample_masks(mask_pair *pair, const uint8_t seed[THRESHOLD_SEED_BYTES], uint32_t instance,
                            uint32_t radius) {
  shake256x2 streams;
  start_streams(&streams, seed, instance);
  shake256x2_squeeze(&streams, pair->words[0], pair->words[1], sizeof pair->words[0]);
  for (size_t p = 0; p < MASK_PAIRS; p++)
    pair->cuts[p] = (i64x2)((u64x2){pair->words[0][p], pair->words[1][p]} >> 1);
  sort(pair->cuts);
  shake256x2_squeeze(&streams, pair->words[0], pair->words[1], sizeof pair->words[0]);
  wipe(&streams, sizeof streams);

  const double scale = (double)(radius * MASK_UNIT);
  i64x2 previous = {0};
  for (size_t p = 0; p < MASK_PAIRS; previous = pair->cuts[p++]) {
    const bool stretched = p < MASK_PAIRS / 2;
    f64x2 length = square_root(nearest_real((u64x2)(pair->cuts[p] - previous)) * 0x1p-63) * scale;
    if (stretched) length = length * (double)STRETCH;
    const u64x2 turn = {pair->words[0][p], pair->words[1][p]};
    const f64x2 s = sine((exact_real(turn >> 12) + 0.5) * 0x1.921fb54442d18p-53);
    i64x2 a = truncated(length * square_root(1.0 - s * s) + 0.5), b = truncated(length * s + 0.5);
    swap_where(where_bit(turn, 0), &a, &b);
    a = negated_where(where_bit(turn, 1), a);
    b = negated_where(where_bit(turn, 2), b);
    UNROLL for (int lane = 0; lane < 2; lane++) {
      quad *half = stretched ? &pair->mask[lane].first : &pair->mask[lane].second;
      uint8_t *place = (uint8_t *)&half->at[2 * p % DEGREE] + sizeof(int32_t) * (2 * p / DEGREE % RANK);
      store32(place, (uint32_t)a[lane]);
      store32(place + sizeof(i32x4), (uint32_t)b[lane]);
    }
  }
}
