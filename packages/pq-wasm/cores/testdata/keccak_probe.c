// Entry points through which tests compare keccak.c with another implementation.
#include "keccak.h"

static size_t at_most(size_t a, size_t b) { return a < b ? a : b; }

static void absorb_in_steps(shake256 *sponge, const uint8_t *data, size_t size, size_t step) {
  shake256_init(sponge);
  for (size_t i = 0; i < size; i += step) shake256_absorb(sponge, data + i, at_most(step, size - i));
}

void EXPORT(probe_sha3)(uint8_t *digest, const uint8_t *data, size_t size) { sha3_256(digest, data, size); }

void EXPORT(probe_shake)(uint8_t *out, size_t out_size, const uint8_t *data, size_t size, size_t step) {
  shake256 sponge;
  absorb_in_steps(&sponge, data, size, step);
  shake256_finish(&sponge);
  for (size_t i = 0; i < out_size; i += step) shake256_squeeze(&sponge, out + i, at_most(step, out_size - i));
}

// Stream i absorbs the first size / (i + 1) bytes.
void EXPORT(probe_shake_four)(uint8_t *out, size_t words, const uint8_t *data, size_t size) {
  shake256 sponges[4];
  for (size_t i = 0; i < 4; i++) absorb_in_steps(&sponges[i], data, size / (i + 1), SHAKE256_RATE);
  shake256x4_output(out, words, sponges);
}

// The second stream absorbs only the first half of the data.
void EXPORT(probe_shake_pair)(uint8_t *first, uint8_t *second, size_t out_size, const uint8_t *data,
                              size_t size, size_t step) {
  shake256 whole, half;
  shake256x2 pair;
  absorb_in_steps(&whole, data, size, step);
  absorb_in_steps(&half, data, size / 2, step);
  shake256x2_finish(&pair, &whole, &half);
  for (size_t i = 0; i < out_size; i += step) {
    shake256x2_squeeze(&pair, first + i, second + i, at_most(step, out_size - i));
  }
}
