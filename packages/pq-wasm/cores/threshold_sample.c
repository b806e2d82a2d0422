#include "threshold_sample.h"

#include "keccak.h"

enum { SHAKE128_RATE = 168, SHAKE_PADDING = 0x1F, LAST_PADDING = 0x80 };

static void start_stream(shake256 *sponge, const uint8_t *data, size_t size) {
  shake256_init(sponge);
  shake256_absorb(sponge, data, size);
  shake256_finish(sponge);
}

void EXPORT(threshold_shake256)(uint8_t *digest, size_t digest_size, const uint8_t *data, size_t data_size) {
  shake256 sponge;
  start_stream(&sponge, data, data_size);
  shake256_squeeze(&sponge, digest, digest_size);
  wipe(&sponge, sizeof sponge);
}

// RejNTTPoly. SHAKE128 differs from SHAKE256 only in its rate, so this pads and reads the state itself, and
// squeezes the sponge just to make it permute.
static void sample_uniform(quad *column, int row, const uint8_t *seed, size_t seed_size) {
  shake256 sponge;
  shake256_init(&sponge);
  uint8_t *block = (uint8_t *)sponge.words, unused;
  copy_bytes(block, seed, seed_size);
  block[seed_size] = SHAKE_PADDING;
  block[SHAKE128_RATE - 1] = LAST_PADDING;
  for (size_t count = 0; count < DEGREE;) {
    sponge.offset = SHAKE256_RATE;
    shake256_squeeze(&sponge, &unused, 1);
    for (size_t at = 0; at < SHAKE128_RATE && count < DEGREE; at += 3) {
      const int32_t value = (int32_t)(load32(block + at) & ((1u << IMAGE_BITS) - 1));
      column->at[count][row] = value;
      if (value < Q) count++;
    }
  }
}

void threshold_expand_a(matrix *a, const uint8_t rho[THRESHOLD_RHO_BYTES]) {
  uint8_t seed[THRESHOLD_RHO_BYTES + 2];
  copy_bytes(seed, rho, THRESHOLD_RHO_BYTES);
  for (uint8_t column = 0; column < RANK; column++) {
    for (uint8_t row = 0; row < RANK; row++) {
      seed[THRESHOLD_RHO_BYTES] = column;
      seed[THRESHOLD_RHO_BYTES + 1] = row;
      sample_uniform(&a->column[column], row, seed, sizeof seed);
    }
  }
}

// RejBoundedPoly. Which half-bytes it skips says nothing of those that it keeps.
static void add_bounded(quad *sum, int lane, shake256 *sponge) {
  uint8_t block[SHAKE256_RATE];
  for (size_t count = 0; count < DEGREE;) {
    shake256_squeeze(sponge, block, sizeof block);
    for (size_t at = 0; at < 2 * sizeof block && count < DEGREE; at++) {
      const int32_t half_byte = block[at / 2] >> (at % 2 * 4) & 15;
      bool kept = half_byte < 15;
      DECLASSIFY(kept);
      const int32_t modulo_five = half_byte - 5 * (half_byte * 205 >> 10);
      if (!kept) continue;
      // Not `at[count++]`, which GCC 12 evaluates twice here.
      sum->at[count][lane] += 2 - modulo_five;
      count++;
    }
  }
  wipe(block, sizeof block);
}

void threshold_add_share(long_vector *sum, const uint8_t seed[THRESHOLD_SEED_BYTES]) {
  uint8_t input[THRESHOLD_SEED_BYTES + 2] = {0};
  shake256 sponge;
  copy_bytes(input, seed, THRESHOLD_SEED_BYTES);
  for (uint8_t index = 0; index < 2 * RANK; index++) {
    input[THRESHOLD_SEED_BYTES] = index;
    start_stream(&sponge, input, sizeof input);
    add_bounded(index < RANK ? &sum->first : &sum->second, index % RANK, &sponge);
  }
  wipe(input, sizeof input);
  wipe(&sponge, sizeof sponge);
}

void threshold_sample_in_ball(quad *c, const uint8_t c_tilde[C_TILDE_BYTES]) {
  shake256 sponge;
  uint64_t signs;
  start_stream(&sponge, c_tilde, C_TILDE_BYTES);
  shake256_squeeze(&sponge, &signs, sizeof signs);
  zero_bytes(c, sizeof *c);
  for (size_t i = DEGREE - TAU; i < DEGREE; i++, signs >>= 1) {
    uint8_t j;
    do shake256_squeeze(&sponge, &j, 1);
    while (j > i);
    c->at[i] = c->at[j];
    c->at[j] = splat32(signs & 1 ? -1 : 1);
  }
}
