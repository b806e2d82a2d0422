#include "proof_format.h"

enum {
  T_HIGH_BITS = PROOF_Q_BITS - PROOF_DROP_T,
  AT_SEED = 2,
  AT_T_HIGH = AT_SEED + PROOF_HASH_BYTES,
  AT_T_B = AT_T_HIGH + PROOF_ROWS * PROOF_DEGREE * T_HIGH_BITS / 8,
  AT_H = AT_T_B + PROOF_MESSAGES * PROOF_POLY_BYTES,
  AT_T_G = AT_H + 2 * PROOF_POLY_BYTES,
  AT_STREAM = AT_T_G + PROOF_POLY_BYTES,
  ZP_LOW_BITS = PROOF_LOG_SIGMA_P - 1,
  Z_LOW_BITS = PROOF_LOG_SIGMA - 1,
  MAX_RUN = 255,
};

// At any width, a polynomial fills a whole number of 64-bit words.
void proof_pack(uint8_t *out, const RingPoly *polys, size_t count, unsigned width) {
  uint64_t pending = 0;
  unsigned held = 0;
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      pending |= polys[i].at[k] << held;
      held += width;
      if (held < 64) continue;
      store64(out, pending);
      out += 8;
      held -= 64;
      pending = polys[i].at[k] >> (width - held);
    }
  }
}

static void unpack(RingPoly *polys, size_t count, const uint8_t *in, unsigned width) {
  const size_t size = PROOF_DEGREE / 8 * width;
  for (size_t i = 0; i < count; i++, in += size) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      const size_t bit = k * width, byte = bit / 8 + 8 <= size ? bit / 8 : size - 8;
      polys[i].at[k] = load64(in + byte) >> (bit - 8 * byte) & ((UINT64_C(1) << width) - 1);
    }
  }
}

bool proof_unpack(RingPoly *polys, size_t count, const uint8_t *in) {
  unpack(polys, count, in, PROOF_Q_BITS);
  bool in_range = true;
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      in_range &= polys[i].at[k] < PROOF_Q;
      polys[i].at[k] = zq_reduce(polys[i].at[k]);
    }
  }
  return in_range;
}

// Positions count bits.
typedef struct {
  uint8_t *bytes;
  size_t at, end;
} Writer;

typedef struct {
  const uint8_t *bytes;
  size_t at, end;
} Reader;

// The stream starts as zeros, so a run is written by stepping over it.
static bool write_values(Writer *stream, const ShortPoly *polys, size_t count, unsigned low_bits) {
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      int32_t x = polys[i].at[k];
      uint32_t size = (uint32_t)(x ^ (x >> 31)), run = size >> low_bits;
      size_t stop = stream->at + 1 + low_bits + run;
      if (run > MAX_RUN || stop >= stream->end) return false;
      uint32_t head = ((uint32_t)x >> 31 | (size & ((1u << low_bits) - 1)) << 1) << stream->at % 8;
      for (size_t byte = stream->at / 8; byte <= (stream->at + low_bits) / 8; byte++, head >>= 8) {
        stream->bytes[byte] |= (uint8_t)head;
      }
      stream->bytes[stop / 8] |= (uint8_t)(1u << stop % 8);
      stream->at = stop + 1;
    }
  }
  return true;
}

// The position of the first one bit from `at` on, or the stream's end.
static size_t next_one(const Reader *stream, size_t at) {
  for (; at < stream->end; at = (at | 7) + 1) {
    unsigned rest = (unsigned)stream->bytes[at / 8] >> at % 8;
    if (rest) return at + (size_t)__builtin_ctz(rest);
  }
  return stream->end;
}

// At least the next 57 bits, with zeros past the end. The stream has not ended, and has 8 bytes or more.
static uint64_t peek(const Reader *stream) {
  const size_t last = stream->end / 8 - 8, byte = stream->at / 8 < last ? stream->at / 8 : last;
  return load64(stream->bytes + byte) >> (stream->at - 8 * byte);
}

static ProofRule read_values(Reader *stream, ShortPoly *polys, size_t count, unsigned low_bits) {
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      if (stream->at == stream->end) return PROOF_RULE_END;
      const uint64_t bits = peek(stream), tail = bits >> (1 + low_bits);
      const size_t start = stream->at + 1 + low_bits;
      const size_t stop = tail ? start + (size_t)__builtin_ctzll(tail) : next_one(stream, start);
      if (stop == stream->end) return PROOF_RULE_END;
      if (stop - start > MAX_RUN) return PROOF_RULE_RUN;
      const uint32_t head = (uint32_t)bits;
      int32_t size = (int32_t)((uint32_t)(stop - start) << low_bits | (head >> 1 & ((1u << low_bits) - 1)));
      polys[i].at[k] = size ^ -(int32_t)(head & 1);
      stream->at = stop + 1;
    }
  }
  return PROOF_OK;
}

bool proof_encode(uint8_t *out, const Proof *proof, uint8_t kind, size_t m) {
  zero_bytes(out, PROOF_BYTES(m));
  out[0] = PROOF_VERSION;
  out[1] = kind;
  copy_bytes(out + AT_SEED, proof->seed, PROOF_HASH_BYTES);
  proof_pack(out + AT_T_HIGH, proof->t_high, PROOF_ROWS, T_HIGH_BITS);
  proof_pack(out + AT_T_B, proof->t_b, PROOF_MESSAGES, PROOF_Q_BITS);
  proof_pack(out + AT_H, proof->h, 2, PROOF_Q_BITS);
  proof_pack(out + AT_T_G, &proof->t_g, 1, PROOF_Q_BITS);
  Writer stream = {out, 8 * AT_STREAM, 8 * PROOF_BYTES(m)};
  return write_values(&stream, proof->zp, 2, ZP_LOW_BITS) &&
         write_values(&stream, proof->z, m + PROOF_SENT, Z_LOW_BITS) &&
         write_values(&stream, proof->hint, PROOF_ROWS, 0);
}

ProofRule proof_decode(Proof *proof, const uint8_t *in, size_t length, uint8_t kind, size_t m) {
  PROOF_REQUIRE(length == PROOF_BYTES(m), PROOF_RULE_LENGTH);
  PROOF_REQUIRE(in[0] == PROOF_VERSION, PROOF_RULE_VERSION);
  PROOF_REQUIRE(in[1] == kind, PROOF_RULE_KIND);
  copy_bytes(proof->seed, in + AT_SEED, PROOF_HASH_BYTES);
  unpack(proof->t_high, PROOF_ROWS, in + AT_T_HIGH, T_HIGH_BITS);
  PROOF_REQUIRE(proof_unpack(proof->t_b, PROOF_MESSAGES, in + AT_T_B), PROOF_RULE_RANGE);
  PROOF_REQUIRE(proof_unpack(proof->h, 2, in + AT_H), PROOF_RULE_RANGE);
  PROOF_REQUIRE(proof_unpack(&proof->t_g, 1, in + AT_T_G), PROOF_RULE_RANGE);

  Reader stream = {in, 8 * AT_STREAM, 8 * PROOF_BYTES(m)};
  ProofRule rule = read_values(&stream, proof->zp, 2, ZP_LOW_BITS);
  if (rule == PROOF_OK) rule = read_values(&stream, proof->z, m + PROOF_SENT, Z_LOW_BITS);
  if (rule == PROOF_OK) rule = read_values(&stream, proof->hint, PROOF_ROWS, 0);
  if (rule != PROOF_OK) return rule;
  PROOF_REQUIRE(next_one(&stream, stream.at) == stream.end, PROOF_RULE_PADDING);
  return PROOF_OK;
}
