// A committee's parameters, its subsets and its key: "Parameters" and "Shares".
#ifndef RAINFOREST_THRESHOLD_COMMITTEE_H
#define RAINFOREST_THRESHOLD_COMMITTEE_H

#include "threshold_ring.h"

typedef struct {
  uint32_t t, n, accept_radius, sample_radius, instances;
  size_t subset_count;
  uint8_t subsets[THRESHOLD_MAX_SUBSETS];
  const uint8_t *rho, *images;
} committee;

INLINE bool has_member(uint32_t set, uint32_t member) { return set >> member & 1; }
INLINE uint32_t size_of_set(uint32_t set) { return (uint32_t)__builtin_popcount(set); }

// Leaves rho and the images unset.
NODISCARD bool threshold_find_committee(committee *group, uint32_t t, uint32_t n);

// The committee then points into the key.
NODISCARD bool threshold_read_key(committee *group, const uint8_t *key, size_t key_size);

// Names the signer who uses each subset's share. False if `signers` is no line-up.
NODISCARD bool threshold_assign(uint8_t owners[THRESHOLD_MAX_SUBSETS], const committee *group,
                                uint32_t signers);

void threshold_t1(quad *t1, const committee *group);

#endif
