// A signer's two computations in "Signing".
#include "threshold_run.h"

// Instances must be taken in order, as masks come in pairs.
static long_vector *next_mask(mask_pair *masks, const committee *group, const uint8_t *seed,
                              uint32_t instance) {
  if (instance % 2 == 0) threshold_sample_masks(masks, seed, instance, group->sample_radius);
  return &masks->mask[instance % 2];
}

threshold_status EXPORT(threshold_reveal)(uint8_t *reveal, const uint8_t *key, size_t key_size,
                                          const uint8_t *seed, size_t seed_size, void *workspace) {
  committee group;
  if (!threshold_read_key(&group, key, key_size) || seed_size != THRESHOLD_SEED_BYTES)
    return THRESHOLD_FORMAT;
  scratch *work = workspace;
  threshold_expand_a(&work->a, group.rho);
  for (uint32_t instance = 0; instance < group.instances; instance++) {
    long_vector *mask = next_mask(&work->masks, &group, seed, instance);
    round_mask(&mask->first);
    round_mask(&mask->second);
    threshold_image(&work->image, &work->a, mask);
    threshold_pack(reveal + instance * THRESHOLD_IMAGE_BYTES, &work->image, IMAGE_BITS);
  }
  return THRESHOLD_OK;
}

// Leaves s_i transformed in the workspace's vector. Shares that do not give T_i would have the audit blame
// her.
static threshold_status load_secret(scratch *work, const signing_run *run, uint32_t signer,
                                    const uint8_t *shares, size_t shares_size) {
  size_t at = 0;
  zero_bytes(&work->vector, sizeof work->vector);
  for (size_t subset = 0; subset < run->group.subset_count; subset++) {
    if (!has_member(run->group.subsets[subset], signer)) continue;
    if (shares_size - at < THRESHOLD_SEED_BYTES) return THRESHOLD_FORMAT;
    if (run->owners[subset] == signer) threshold_add_share(&work->vector, shares + at);
    at += THRESHOLD_SEED_BYTES;
  }
  if (at != shares_size) return THRESHOLD_FORMAT;

  threshold_expand_a(&work->a, run->group.rho);
  threshold_image(&work->product, &work->a, &work->vector);
  threshold_ntt(&work->vector.second);
  threshold_signer_image(&work->image, run, signer);
  bool matches = same_bytes((const uint8_t *)&work->product, (const uint8_t *)&work->image, sizeof(quad));
  DECLASSIFY(matches);
  return matches ? THRESHOLD_OK : THRESHOLD_WRONG_SHARES;
}

static void shift_mask(quad *mask, const quad *secret, scratch *work) {
  threshold_multiply(&work->product, &work->instance.c, secret);
  EACH_COEFFICIENT(i) mask->at[i] += centred(work->product.at[i]) * MASK_UNIT;
}

threshold_status EXPORT(threshold_respond)(uint8_t *response, const uint8_t *key, size_t key_size,
                                           uint32_t signers, const uint8_t *mu, size_t mu_size,
                                           const uint8_t *reveals, size_t reveals_size, uint32_t signer,
                                           const uint8_t *shares, size_t shares_size, const uint8_t *seed,
                                           size_t seed_size, void *workspace) {
  signing_run run;
  if (!threshold_read_run(&run, key, key_size, signers, mu, mu_size, reveals, reveals_size) ||
      !is_signer(&run, signer) || seed_size != THRESHOLD_SEED_BYTES) {
    return THRESHOLD_FORMAT;
  }
  scratch *work = workspace;
  const threshold_status status = load_secret(work, &run, signer, shares, shares_size);
  if (status != THRESHOLD_OK) return status;

  const uint32_t instances = run.group.instances;
  zero_bytes(response, instances / 8 + instances * THRESHOLD_Z_BYTES);
  uint8_t *next_z = response + instances / 8;
  for (uint32_t instance = 0; instance < instances; instance++) {
    long_vector *y = next_mask(&work->masks, &run.group, seed, instance);
    threshold_challenge(&work->instance, &run, instance);
    shift_mask(&y->first, &work->vector.first, work);
    shift_mask(&y->second, &work->vector.second, work);
    const bool inside = threshold_in_ball(y, (uint64_t)run.group.accept_radius * MASK_UNIT);
    round_mask(&y->first);
    const bool fits = threshold_below(&y->first, GAMMA1);
    // Only the conjunction is public.
    bool flagged = inside & fits;
    DECLASSIFY(flagged);
    if (!flagged) continue;
    set_flag(response, instance);
    threshold_pack_z(next_z, &y->first);
    next_z += THRESHOLD_Z_BYTES;
  }
  return THRESHOLD_OK;
}
