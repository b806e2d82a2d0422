// Entry points through which tests reach what the threshold core does not export.
#include "threshold_run.h"

// Writes two masks, with their coefficients in the specification's order.
void EXPORT(probe_masks)(int32_t *out, const uint8_t *seed, uint32_t instance, uint32_t radius,
                         scratch *work) {
  threshold_sample_masks(&work->masks, seed, instance, radius);
  for (size_t index = 0; index < 4 * RANK; index++) {
    const long_vector *mask = &work->masks.mask[index / (2 * RANK)];
    const quad *half = index / RANK % 2 ? &mask->second : &mask->first;
    EACH_COEFFICIENT(i) *out++ = half->at[i][index % RANK];
  }
}

threshold_status EXPORT(probe_assign)(uint8_t *owners, uint32_t t, uint32_t n, uint32_t signers) {
  committee group;
  return threshold_find_committee(&group, t, n) && threshold_assign(owners, &group, signers)
             ? THRESHOLD_OK
             : THRESHOLD_FORMAT;
}
