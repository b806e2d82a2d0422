// Polynomials as little-endian bit fields. Each caller's width is a constant, so the shifts are too.
#ifndef RAINFOREST_RING_BITS_H
#define RAINFOREST_RING_BITS_H

#include "ring.h"

enum { GROUP = 8 };  // values that fill a whole number of bytes at any width

// Value i of a group, loaded without reading past the group's `width` bytes.
INLINE int32_t field(const uint8_t *group, size_t width, size_t i, bool is_signed) {
  const size_t bit = i * width, start = bit / 8 + 8 <= width ? bit / 8 : width - 8;
  const uint64_t on_top = load64(group + start) << (64 - width - (bit - 8 * start));
  return is_signed ? (int32_t)((int64_t)on_top >> (64 - width)) : (int32_t)(on_top >> (64 - width));
}

INLINE void unpack(poly *out, const uint8_t *in, size_t width, bool is_signed) {
  for (size_t t = 0; t < N; t += GROUP, in += width) {
    UNROLL for (size_t i = 0; i < GROUP; i++) out->at[t + i] = field(in, width, i, is_signed);
  }
}

INLINE void pack(uint8_t *out, const poly *in, size_t width) {
  for (size_t t = 0; t < N; t += GROUP, out += width) {
    uint64_t words[4] = {0};
    UNROLL for (size_t i = 0; i < GROUP; i++) {
      const uint64_t value = (uint32_t)in->at[t + i] & ((1u << width) - 1);
      const size_t word = i * width / 64, shift = i * width % 64;
      words[word] |= value << shift;
      if (shift + width > 64) words[word + 1] |= value >> (64 - shift);
    }
    UNROLL for (size_t i = 0; i < width; i += 8)
        copy_bytes(out + i, &words[i / 8], i + 8 <= width ? 8 : width - i);
  }
}

// Whether every one of N packed residues is below its prime.
INLINE bool is_reduced(const uint8_t *in, size_t prime) {
  const int32_t largest = PRIMES[prime] - 1;
  int32_t slack = 0;
  for (size_t t = 0; t < N; t += GROUP, in += RESIDUE_BITS) {
    UNROLL for (size_t i = 0; i < GROUP; i++) slack |= largest - field(in, RESIDUE_BITS, i, false);
  }
  return slack >= 0;
}

#endif
