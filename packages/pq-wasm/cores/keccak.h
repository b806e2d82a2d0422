// SHAKE256 and SHA3-256 (FIPS 202). A sponge that has absorbed a secret is one: its owner wipes it.
#ifndef RAINFOREST_KECCAK_H
#define RAINFOREST_KECCAK_H

#include "common_simd.h"

enum { SHAKE256_RATE = 136, SHA3_256_BYTES = 32 };

// Call init, absorb any number of times, finish, then squeeze any number of times. Copying the struct forks
// the stream.
typedef struct {
  uint64_t words[25];
  size_t offset;
} shake256;

void shake256_init(shake256 *sponge);
void shake256_absorb(shake256 *sponge, const void *data, size_t size);
void shake256_finish(shake256 *sponge);
void shake256_squeeze(shake256 *sponge, void *out, size_t size);

// Two streams in the lanes of one vector.
typedef struct {
  u64x2 words[25];
  size_t offset;
} shake256x2;

// Takes the place of shake256_finish for two sponges, which are left as they were.
void shake256x2_finish(shake256x2 *pair, const shake256 *first, const shake256 *second);
void shake256x2_squeeze(shake256x2 *pair, void *first, void *second, size_t size);

// Finishes four sponges, which are left as they were, and writes the first `words` 64-bit words of each, one
// stream after another.
void shake256x4_output(void *out, size_t words, const shake256 sponges[4]);

void sha3_256(uint8_t digest[SHA3_256_BYTES], const void *data, size_t size);

#endif
