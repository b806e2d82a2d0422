// The arithmetic of "Key generation".
#include "threshold_run.h"

threshold_status EXPORT(threshold_images)(uint8_t *images, const uint8_t *rho, size_t rho_size,
                                          const uint8_t *shares, size_t shares_size, void *workspace) {
  if (rho_size != THRESHOLD_RHO_BYTES || shares_size % THRESHOLD_SEED_BYTES != 0) return THRESHOLD_FORMAT;
  scratch *work = workspace;
  threshold_expand_a(&work->a, rho);
  for (size_t share = 0; share < shares_size / THRESHOLD_SEED_BYTES; share++) {
    zero_bytes(&work->vector, sizeof work->vector);
    threshold_add_share(&work->vector, shares + share * THRESHOLD_SEED_BYTES);
    threshold_image(&work->image, &work->a, &work->vector);
    threshold_pack(images + share * THRESHOLD_IMAGE_BYTES, &work->image, IMAGE_BITS);
  }
  return THRESHOLD_OK;
}

threshold_status EXPORT(threshold_public_key)(uint8_t public_key[THRESHOLD_PUBLIC_KEY_BYTES],
                                              const uint8_t *key, size_t key_size, void *workspace) {
  committee group;
  if (!threshold_read_key(&group, key, key_size)) return THRESHOLD_FORMAT;
  scratch *work = workspace;
  threshold_t1(&work->image, &group);
  copy_bytes(public_key, group.rho, THRESHOLD_RHO_BYTES);
  threshold_pack(public_key + THRESHOLD_RHO_BYTES, &work->image, IMAGE_BITS - DROPPED_BITS);
  return THRESHOLD_OK;
}
