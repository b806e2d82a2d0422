#include "keccak.h"

#include "common_cpu.h"

enum { ROUNDS = 24, RATE_WORDS = SHAKE256_RATE / 8, SHAKE_SUFFIX = 0x1F, SHA3_SUFFIX = 0x06 };

static const uint64_t ROUND_CONSTANTS[ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808A, 0x8000000080008000, 0x000000000000808B,
    0x0000000080000001, 0x8000000080008081, 0x8000000000008009, 0x000000000000008A, 0x0000000000000088,
    0x0000000080008009, 0x000000008000000A, 0x000000008000808B, 0x800000000000008B, 0x8000000000008089,
    0x8000000000008003, 0x8000000000008002, 0x8000000000000080, 0x000000000000800A, 0x800000008000000A,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008};

// The rotation of word x + 5y in the rho step.
static const int RHO[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                            25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

#define ROTATE(word, bits) ((word) << (bits) | (word) >> (-(bits) & 63))

// Keccak-f[1600] (FIPS 202, section 3.3), for a scalar or a vector type. A round finishes one row of its
// output at a time, which keeps few words live.
// clang-format off
#define DEFINE_PERMUTATION(name, word)                                                                  \
  INLINE void name##_round(word *restrict out, const word *restrict in, uint64_t constant) {            \
    word parity[5], theta[5], row[5];                                                                   \
    UNROLL for (int x = 0; x < 5; x++) parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20]; \
    UNROLL for (int x = 0; x < 5; x++) theta[x] = parity[(x + 4) % 5] ^ ROTATE(parity[(x + 1) % 5], 1); \
    UNROLL for (int y = 0; y < 5; y++) {                                                                \
      UNROLL for (int x = 0; x < 5; x++) {                                                              \
        const int column = (x + 3 * y) % 5, source = column + 5 * x;                                    \
        row[x] = ROTATE(in[source] ^ theta[column], RHO[source]);                                       \
      }                                                                                                 \
      UNROLL for (int x = 0; x < 5; x++) out[x + 5 * y] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]); \
    }                                                                                                   \
    out[0] ^= constant;                                                                                 \
  }                                                                                                     \
                                                                                                        \
  INLINE void name(word state[25]) {                                                                    \
    word between[25];                                                                                   \
    for (int i = 0; i < ROUNDS; i += 2) {                                                               \
      name##_round(between, state, ROUND_CONSTANTS[i]);                                                 \
      name##_round(state, between, ROUND_CONSTANTS[i + 1]);                                             \
    }                                                                                                   \
  }
// clang-format on

DEFINE_PERMUTATION(permute_words, uint64_t)
DEFINE_PERMUTATION(permute_pairs, u64x2)

static void permute_portable(uint64_t state[25]) { permute_words(state); }
static void permute_pair(u64x2 state[25]) { permute_pairs(state); }

#ifdef HAS_X86_KERNELS
typedef uint64_t u64x4 __attribute__((vector_size(32)));
DEFINE_PERMUTATION(permute_quads, u64x4)

// The same source gains from wider vectors, and from instructions that rotate and that combine three words.
TARGET_AVX2 static void permute_avx2(uint64_t state[25]) { permute_words(state); }
TARGET_AVX2 static void permute_quad_avx2(u64x4 state[25]) { permute_quads(state); }
TARGET_AVX512 static void permute_quad_avx512(u64x4 state[25]) { permute_quads(state); }
#endif

static void permute(uint64_t state[25]) { PICK(permute)(state); }

// How many of `size` bytes fit in the block from `offset` on.
static size_t room(size_t offset, size_t size) {
  return size < SHAKE256_RATE - offset ? size : SHAKE256_RATE - offset;
}

// Padding (section 5.1). The first squeeze then permutes.
static void pad(shake256 *sponge, uint8_t suffix) {
  uint8_t *block = (uint8_t *)sponge->words;
  block[sponge->offset] ^= suffix;
  block[SHAKE256_RATE - 1] ^= 0x80;
  sponge->offset = SHAKE256_RATE;
}

void shake256_init(shake256 *sponge) { zero_bytes(sponge, sizeof *sponge); }

void shake256_absorb(shake256 *sponge, const void *data, size_t size) {
  for (size_t done = 0, count; done < size; done += count) {
    const uint8_t *from = (const uint8_t *)data + done;
    uint8_t *to = (uint8_t *)sponge->words + sponge->offset;
    count = room(sponge->offset, size - done);
    size_t i = 0;
    for (; i + 8 <= count; i += 8) store64(to + i, load64(to + i) ^ load64(from + i));
    for (; i < count; i++) to[i] ^= from[i];
    sponge->offset += count;
    if (sponge->offset == SHAKE256_RATE) {
      permute(sponge->words);
      sponge->offset = 0;
    }
  }
}

void shake256_finish(shake256 *sponge) { pad(sponge, SHAKE_SUFFIX); }

void shake256_squeeze(shake256 *sponge, void *out, size_t size) {
  for (size_t done = 0, count; done < size; done += count) {
    if (sponge->offset == SHAKE256_RATE) {
      permute(sponge->words);
      sponge->offset = 0;
    }
    count = room(sponge->offset, size - done);
    copy_bytes((uint8_t *)out + done, (uint8_t *)sponge->words + sponge->offset, count);
    sponge->offset += count;
  }
}

void shake256x2_finish(shake256x2 *pair, const shake256 *first, const shake256 *second) {
  shake256 padded[2] = {*first, *second};
  shake256_finish(&padded[0]);
  shake256_finish(&padded[1]);
  for (int i = 0; i < 25; i++) pair->words[i] = (u64x2){padded[0].words[i], padded[1].words[i]};
  pair->offset = SHAKE256_RATE;
  wipe(padded, sizeof padded);
}

void shake256x2_squeeze(shake256x2 *pair, void *first, void *second, size_t size) {
  uint8_t *out[2] = {first, second};
  for (size_t done = 0, count; done < size; done += count) {
    if (pair->offset == SHAKE256_RATE) {
      permute_pair(pair->words);
      pair->offset = 0;
    }
    const size_t offset = pair->offset;
    const u64x2 *word = &pair->words[offset / 8];
    count = offset % 8 == 0 ? room(offset, size - done) / 8 * 8 : 0;
    for (size_t i = done; i < done + count; i += 8, word++) {
      UNROLL for (int lane = 0; lane < 2; lane++) store64(out[lane] + i, (*word)[lane]);
    }
    if (count == 0) {
      UNROLL for (int lane = 0; lane < 2; lane++) out[lane][done] =
          (uint8_t)((*word)[lane] >> (offset % 8 * 8));
      count = 1;
    }
    pair->offset += count;
  }
}

static void output_four_portable(uint8_t *out, size_t words, const shake256 sponges[4]) {
  shake256x2 pair;
  for (size_t i = 0; i < 4; i += 2) {
    shake256x2_finish(&pair, &sponges[i], &sponges[i + 1]);
    shake256x2_squeeze(&pair, out + 8 * words * i, out + 8 * words * (i + 1), 8 * words);
  }
  wipe(&pair, sizeof pair);
}

#ifdef HAS_X86_KERNELS
TARGET_AVX2 static void output_four_avx2(uint8_t *out, size_t words, const shake256 sponges[4]) {
  u64x4 state[25];
  for (int i = 0; i < 25; i++) {
    state[i] = (u64x4){sponges[0].words[i], sponges[1].words[i], sponges[2].words[i], sponges[3].words[i]};
  }
  UNROLL for (int lane = 0; lane < 4; lane++) {
    const size_t offset = sponges[lane].offset;
    state[offset / 8][lane] ^= (uint64_t)SHAKE_SUFFIX << (offset % 8 * 8);
  }
  state[RATE_WORDS - 1] ^= UINT64_C(1) << 63;
  for (size_t done = 0; done < words; done += RATE_WORDS) {
    (common_cpu_level >= CPU_AVX512 ? permute_quad_avx512 : permute_quad_avx2)(state);
    for (size_t i = 0; i < RATE_WORDS && done + i < words; i++) {
      UNROLL for (size_t lane = 0; lane < 4; lane++)
          store64(out + 8 * (words * lane + done + i), state[i][lane]);
    }
  }
  wipe(state, sizeof state);
}
#endif

void shake256x4_output(void *out, size_t words, const shake256 sponges[4]) {
  PICK(output_four)(out, words, sponges);
}

// SHA3-256 has the rate of SHAKE256, and differs only in its suffix.
void sha3_256(uint8_t digest[SHA3_256_BYTES], const void *data, size_t size) {
  shake256 sponge;
  shake256_init(&sponge);
  shake256_absorb(&sponge, data, size);
  pad(&sponge, SHA3_SUFFIX);
  shake256_squeeze(&sponge, digest, SHA3_256_BYTES);
  wipe(&sponge, sizeof sponge);
}
