// The run behind the known signature, for the native test programs: members 0 and 2 of a 2-of-3 committee.
#ifndef RAINFOREST_THRESHOLD_EXAMPLE_H
#define RAINFOREST_THRESHOLD_EXAMPLE_H

#include <assert.h>
#include <string.h>

#include "threshold.h"

enum {
  INSTANCES = 24,
  SIGNERS = 5,
  REVEAL_BYTES = INSTANCES * THRESHOLD_IMAGE_BYTES,
  MAX_RESPONSE_BYTES = INSTANCES / 8 + INSTANCES * THRESHOLD_Z_BYTES,
};

static struct {
  uint8_t key[2 + THRESHOLD_RHO_BYTES + 3 * THRESHOLD_IMAGE_BYTES];
  uint8_t shares[3][THRESHOLD_SEED_BYTES];  // member 0 holds the first two, and member 2 the last two
  uint8_t seeds[2][THRESHOLD_SEED_BYTES];
  uint8_t public_key[THRESHOLD_PUBLIC_KEY_BYTES], mu[THRESHOLD_MU_BYTES];
  uint8_t reveals[2 * REVEAL_BYTES], responses[2 * MAX_RESPONSE_BYTES];
  size_t response_sizes[2];
} example = {.key = {2, 3}};

// The program says what it means for bytes to be secret or public.
static void mark_secret(void *bytes, size_t size);
static void mark_public(void *bytes, size_t size);

static void make_example_key(void *work) {
  static const uint8_t SUBSETS[] = {3, 5, 6};
  for (size_t i = 0; i < 3; i++) memset(example.shares[i], SUBSETS[i], THRESHOLD_SEED_BYTES);
  mark_secret(example.shares, sizeof example.shares);
  uint8_t *rho = example.key + 2;
  assert(!threshold_images(rho + THRESHOLD_RHO_BYTES, rho, THRESHOLD_RHO_BYTES, (uint8_t *)example.shares,
                           sizeof example.shares, work));
  mark_public(example.key, sizeof example.key);
  assert(!threshold_public_key(example.public_key, example.key, sizeof example.key, work));
}

static void run_example(void *work) {
  static const char MESSAGE[] = "\0\017rainforest/testapprove";
  threshold_init();
  make_example_key(work);
  uint8_t input[THRESHOLD_MU_BYTES + sizeof MESSAGE - 1];
  threshold_shake256(input, THRESHOLD_MU_BYTES, example.public_key, sizeof example.public_key);
  memcpy(input + THRESHOLD_MU_BYTES, MESSAGE, sizeof MESSAGE - 1);
  threshold_shake256(example.mu, sizeof example.mu, input, sizeof input);

  for (uint32_t place = 0; place < 2; place++) {
    memset(example.seeds[place], (int)(0x80 + 2 * place), THRESHOLD_SEED_BYTES);
    mark_secret(example.seeds[place], THRESHOLD_SEED_BYTES);
    assert(!threshold_reveal(example.reveals + place * REVEAL_BYTES, example.key, sizeof example.key,
                             example.seeds[place], THRESHOLD_SEED_BYTES, work));
  }
  mark_public(example.reveals, sizeof example.reveals);

  for (uint32_t place = 0; place < 2; place++) {
    uint8_t *response = example.responses + place * example.response_sizes[0];
    assert(!threshold_respond(response, example.key, sizeof example.key, SIGNERS, example.mu,
                              sizeof example.mu, example.reveals, sizeof example.reveals, 2 * place,
                              (uint8_t *)example.shares + place * THRESHOLD_SEED_BYTES,
                              2 * THRESHOLD_SEED_BYTES, example.seeds[place], THRESHOLD_SEED_BYTES, work));
    const size_t flagged = (size_t)__builtin_popcount(load32(response) & ((1u << INSTANCES) - 1));
    example.response_sizes[place] = INSTANCES / 8 + flagged * THRESHOLD_Z_BYTES;
  }
}

#endif
