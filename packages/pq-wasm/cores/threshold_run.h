// What responding, combining and auditing share: the public state of a run after round S2.
#ifndef RAINFOREST_THRESHOLD_RUN_H
#define RAINFOREST_THRESHOLD_RUN_H

#include "threshold_committee.h"
#include "threshold_sample.h"

typedef struct {
  committee group;
  uint32_t signers;
  uint8_t owners[THRESHOLD_MAX_SUBSETS];
  const uint8_t *mu, *reveals;
} signing_run;

typedef struct {
  quad w, high_bits, c;  // c is transformed
  uint8_t c_tilde[C_TILDE_BYTES];
} challenge;

// Every entry point's workspace.
typedef struct {
  matrix a;
  challenge instance;
  long_vector vector;
  quad image, product;
  mask_pair masks;
} scratch;

NODISCARD bool threshold_read_run(signing_run *run, const uint8_t *key, size_t key_size, uint32_t signers,
                                  const uint8_t *mu, size_t mu_size, const uint8_t *reveals,
                                  size_t reveals_size);

INLINE bool is_signer(const signing_run *run, uint32_t member) {
  return member < run->group.n && has_member(run->signers, member);
}

// The packed w of the signer at this place in the line-up.
INLINE const uint8_t *revealed(const signing_run *run, size_t place, size_t instance) {
  return run->reveals + (place * run->group.instances + instance) * THRESHOLD_IMAGE_BYTES;
}

INLINE bool is_flagged(const uint8_t *flags, size_t instance) {
  return flags[instance / 8] >> instance % 8 & 1;
}
INLINE void set_flag(uint8_t *flags, size_t instance) { flags[instance / 8] |= (uint8_t)(1 << instance % 8); }

// For a public, canonical value.
INLINE int32_t high_bits_of(int32_t value) { return (value + GAMMA2 - 1) / (2 * GAMMA2) % 44; }

void threshold_challenge(challenge *out, const signing_run *run, size_t instance);

// T_i, canonical.
void threshold_signer_image(quad *image, const signing_run *run, uint32_t signer);

#endif
