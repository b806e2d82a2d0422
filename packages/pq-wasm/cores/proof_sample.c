#include "proof_sample.h"

#include "proof_format.h"

static const char DOMAIN[] = "rainforest-proof-v1";

enum { COSINE_ONE = 1 << 14, COSINE_MARGIN = 128, HALF_DEGREE = PROOF_DEGREE / 2 };

// 2^14 cos(pi k / 128), rounded. A table, so that no verifier depends on its machine's cosine.
const int16_t proof_cosines[2 * PROOF_DEGREE] = {
    16384,  16379,  16364,  16340,  16305,  16261,  16207,  16143,  16069,  15986,  15893,  15791,  15679,
    15557,  15426,  15286,  15137,  14978,  14811,  14635,  14449,  14256,  14053,  13842,  13623,  13395,
    13160,  12916,  12665,  12406,  12140,  11866,  11585,  11297,  11003,  10702,  10394,  10080,  9760,
    9434,   9102,   8765,   8423,   8076,   7723,   7366,   7005,   6639,   6270,   5897,   5520,   5139,
    4756,   4370,   3981,   3590,   3196,   2801,   2404,   2006,   1606,   1205,   804,    402,    0,
    -402,   -804,   -1205,  -1606,  -2006,  -2404,  -2801,  -3196,  -3590,  -3981,  -4370,  -4756,  -5139,
    -5520,  -5897,  -6270,  -6639,  -7005,  -7366,  -7723,  -8076,  -8423,  -8765,  -9102,  -9434,  -9760,
    -10080, -10394, -10702, -11003, -11297, -11585, -11866, -12140, -12406, -12665, -12916, -13160, -13395,
    -13623, -13842, -14053, -14256, -14449, -14635, -14811, -14978, -15137, -15286, -15426, -15557, -15679,
    -15791, -15893, -15986, -16069, -16143, -16207, -16261, -16305, -16340, -16364, -16379, -16384, -16379,
    -16364, -16340, -16305, -16261, -16207, -16143, -16069, -15986, -15893, -15791, -15679, -15557, -15426,
    -15286, -15137, -14978, -14811, -14635, -14449, -14256, -14053, -13842, -13623, -13395, -13160, -12916,
    -12665, -12406, -12140, -11866, -11585, -11297, -11003, -10702, -10394, -10080, -9760,  -9434,  -9102,
    -8765,  -8423,  -8076,  -7723,  -7366,  -7005,  -6639,  -6270,  -5897,  -5520,  -5139,  -4756,  -4370,
    -3981,  -3590,  -3196,  -2801,  -2404,  -2006,  -1606,  -1205,  -804,   -402,   0,      402,    804,
    1205,   1606,   2006,   2404,   2801,   3196,   3590,   3981,   4370,   4756,   5139,   5520,   5897,
    6270,   6639,   7005,   7366,   7723,   8076,   8423,   8765,   9102,   9434,   9760,   10080,  10394,
    10702,  11003,  11297,  11585,  11866,  12140,  12406,  12665,  12916,  13160,  13395,  13623,  13842,
    14053,  14256,  14449,  14635,  14811,  14978,  15137,  15286,  15426,  15557,  15679,  15791,  15893,
    15986,  16069,  16143,  16207,  16261,  16305,  16340,  16364,  16379};

static void absorb_length(shake256 *xof, size_t size) {
  uint32_t length = (uint32_t)size;
  shake256_absorb(xof, &length, sizeof length);
}

void proof_xof_bytes(shake256 *xof, const void *field, size_t size) {
  absorb_length(xof, size);
  shake256_absorb(xof, field, size);
}

void proof_xof_start(shake256 *xof, const char *label) {
  size_t size = 0;
  while (label[size]) size++;
  shake256_init(xof);
  shake256_absorb(xof, DOMAIN, sizeof DOMAIN - 1);
  proof_xof_bytes(xof, label, size);
}

void proof_xof_u32(shake256 *xof, size_t field) {
  uint32_t value = (uint32_t)field;
  proof_xof_bytes(xof, &value, sizeof value);
}

void proof_xof_u64(shake256 *xof, uint64_t field) { proof_xof_bytes(xof, &field, sizeof field); }

void proof_xof_polys(shake256 *xof, const RingPoly *polys, size_t count, unsigned width) {
  uint8_t packed[PROOF_POLY_BYTES];
  size_t size = PROOF_DEGREE / 8 * width;
  absorb_length(xof, count * size);
  for (size_t i = 0; i < count; i++) {
    proof_pack(packed, &polys[i], 1, width);
    shake256_absorb(xof, packed, size);
  }
  wipe(packed, sizeof packed);
}

void proof_xof_keyed(shake256 *xof, const char *label, const uint8_t key[PROOF_HASH_BYTES]) {
  proof_xof_start(xof, label);
  proof_xof_bytes(xof, key, PROOF_HASH_BYTES);
}

void proof_xof_output(uint8_t *out, size_t size, shake256 *xof) {
  shake256_finish(xof);
  shake256_squeeze(xof, out, size);
  wipe(xof, sizeof *xof);
}

static size_t batch_size(size_t missing) { return missing < PROOF_DEGREE ? missing : PROOF_DEGREE; }

void proof_sample_uniform(uint64_t *out, size_t count, shake256 *xof) {
  enum { DRAW_BYTES = PROOF_Q_BITS / 8 };
  uint8_t bytes[PROOF_POLY_BYTES];
  for (size_t kept = 0; kept < count;) {
    size_t size = DRAW_BYTES * batch_size(count - kept);
    shake256_squeeze(xof, bytes, size);
    for (size_t at = 0; at < size; at += DRAW_BYTES) {
      uint64_t value = load32(bytes + at) | (uint64_t)bytes[at + 4] << 32;
      if (value < PROOF_Q) out[kept++] = value;
    }
  }
  wipe(bytes, DRAW_BYTES * batch_size(count));
}

void proof_sample_small(int32_t *out, size_t count, int32_t radius, shake256 *xof) {
  // The quotient comes from a product, since a division's time may depend on the byte.
  const int32_t values = 2 * radius + 1, reciprocal = (1 << 16) / values + 1;
  uint8_t bytes[PROOF_DEGREE];
  for (size_t kept = 0; kept < count;) {
    size_t size = batch_size(count - kept);
    shake256_squeeze(xof, bytes, size);
    for (size_t at = 0; at < size; at++) {
      if (bytes[at] != 255) out[kept++] = bytes[at] - (bytes[at] * reciprocal >> 16) * values - radius;
    }
  }
  wipe(bytes, sizeof bytes);
}

void proof_sample_entry(RingPoly *out, const char *matrix, size_t row, size_t column) {
  shake256 xof;
  proof_xof_start(&xof, matrix);
  proof_xof_u32(&xof, row);
  proof_xof_u32(&xof, column);
  shake256_finish(&xof);
  proof_sample_uniform(out->at, PROOF_DEGREE, &xof);
}

// Written once, by proof_sample_init: what coefficient i of a challenge adds to its value at root 2k + 1,
// halved.
static int16_t root_cosines[HALF_DEGREE][HALF_DEGREE];

void proof_sample_init(void) {
  for (size_t k = 0; k < HALF_DEGREE; k++) {
    root_cosines[k][0] = COSINE_ONE / 2;
    for (size_t i = 1; i < HALF_DEGREE; i++)
      root_cosines[k][i] = proof_cosines[i * (2 * k + 1) % (2 * PROOF_DEGREE)];
  }
}

// Whether multiplying by the challenge stretches no norm by more than eta: its value at each complex root of
// X^128 + 1 is at most that.
static bool is_mild(const int32_t c[HALF_DEGREE]) {
  const int32_t limit = PROOF_ETA * COSINE_ONE - COSINE_MARGIN;
  int16_t narrow[HALF_DEGREE];
  for (size_t i = 0; i < HALF_DEGREE; i++) narrow[i] = (int16_t)c[i];
  for (size_t k = 0; k < HALF_DEGREE; k++) {
    int32_t half = 0;
    for (size_t i = 0; i < HALF_DEGREE; i++) half += narrow[i] * root_cosines[k][i];
    if (2 * half > limit || 2 * half < -limit) return false;
  }
  return true;
}

void proof_sample_challenge(ShortPoly *c, const uint8_t seed[PROOF_HASH_BYTES]) {
  shake256 xof;
  proof_xof_keyed(&xof, "challenge", seed);
  shake256_finish(&xof);
  do {
    proof_sample_small(c->at, HALF_DEGREE, 2, &xof);
  } while (!is_mild(c->at));
  c->at[HALF_DEGREE] = 0;
  for (size_t i = 1; i < HALF_DEGREE; i++) c->at[PROOF_DEGREE - i] = -c->at[i];
}
