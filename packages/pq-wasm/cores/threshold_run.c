#include "threshold_run.h"

size_t EXPORT(threshold_workspace)(void) { return sizeof(scratch); }

bool threshold_read_run(signing_run *run, const uint8_t *key, size_t key_size, uint32_t signers,
                        const uint8_t *mu, size_t mu_size, const uint8_t *reveals, size_t reveals_size) {
  run->signers = signers;
  run->mu = mu;
  run->reveals = reveals;
  return threshold_read_key(&run->group, key, key_size) &&
         threshold_assign(run->owners, &run->group, signers) && mu_size == THRESHOLD_MU_BYTES &&
         reveals_size == (size_t)run->group.t * run->group.instances * THRESHOLD_IMAGE_BYTES &&
         threshold_check_images(reveals, reveals_size) == THRESHOLD_OK;
}

void threshold_challenge(challenge *out, const signing_run *run, size_t instance) {
  enum { W1_BITS = 6 };
  zero_bytes(&out->w, sizeof out->w);
  for (size_t place = 0; place < run->group.t; place++)
    threshold_add_image(&out->w, revealed(run, place, instance));
  EACH_COEFFICIENT(i) {
    out->w.at[i] = canonical(out->w.at[i]);
    UNROLL for (int lane = 0; lane < RANK; lane++) out->high_bits.at[i][lane] =
        high_bits_of(out->w.at[i][lane]);
  }
  uint8_t input[THRESHOLD_MU_BYTES + RANK * DEGREE * W1_BITS / 8];
  copy_bytes(input, run->mu, THRESHOLD_MU_BYTES);
  threshold_pack(input + THRESHOLD_MU_BYTES, &out->high_bits, W1_BITS);
  threshold_shake256(out->c_tilde, C_TILDE_BYTES, input, sizeof input);
  threshold_sample_in_ball(&out->c, out->c_tilde);
  threshold_ntt(&out->c);
}

void threshold_signer_image(quad *image, const signing_run *run, uint32_t signer) {
  zero_bytes(image, sizeof *image);
  for (size_t subset = 0; subset < run->group.subset_count; subset++) {
    if (run->owners[subset] == signer)
      threshold_add_image(image, run->group.images + subset * THRESHOLD_IMAGE_BYTES);
  }
  EACH_COEFFICIENT(i) image->at[i] = canonical(image->at[i]);
}
