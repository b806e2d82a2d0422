// The arithmetic of threshold ML-DSA-44. docs/specifications/threshold.md is the specification, and comments
// name its sections. A refusal writes no output.
//
// A `key` is t, n, rho and the image of every subset. `signers` is a line-up, as a set. A share is given by
// the seed that ExpandS takes. `reveals` and `responses` are the line-up's S2 and S3 bodies, one after
// another.
#ifndef RAINFOREST_THRESHOLD_H
#define RAINFOREST_THRESHOLD_H

#include "common.h"

enum {
  THRESHOLD_MAX_MEMBERS = 6,
  THRESHOLD_MAX_SUBSETS = 20,
  THRESHOLD_RHO_BYTES = 32,
  THRESHOLD_SEED_BYTES = 64,  // of a share, or of a run's masks
  THRESHOLD_MU_BYTES = 64,
  THRESHOLD_IMAGE_BYTES = 2944,  // also one instance's w
  THRESHOLD_Z_BYTES = 2304,
  THRESHOLD_PUBLIC_KEY_BYTES = 1312,
  THRESHOLD_SIGNATURE_BYTES = 2420,
};

// src/threshold/arithmetic.ts lists the refusals in this order.
typedef enum {
  THRESHOLD_OK,
  THRESHOLD_FORMAT,
  THRESHOLD_WRONG_SHARES,
  THRESHOLD_UNLUCKY,
  THRESHOLD_OUTSIDE,
} threshold_status;

void threshold_init(void);

// The size of the workspace that any entry point takes.
size_t threshold_workspace(void);

// J, or 0 if there is no such committee.
uint32_t threshold_instances(uint32_t t, uint32_t n);

void threshold_shake256(uint8_t *digest, size_t digest_size, const uint8_t *data, size_t data_size);

// Whether these are whole images, with every coefficient below q.
NODISCARD threshold_status threshold_check_images(const uint8_t *images, size_t images_size);

// Writes one image for each share.
NODISCARD threshold_status threshold_images(uint8_t *images, const uint8_t *rho, size_t rho_size,
                                            const uint8_t *shares, size_t shares_size, void *workspace);

NODISCARD threshold_status threshold_public_key(uint8_t public_key[THRESHOLD_PUBLIC_KEY_BYTES],
                                                const uint8_t *key, size_t key_size, void *workspace);

// Writes an S2 body: J images.
NODISCARD threshold_status threshold_reveal(uint8_t *reveal, const uint8_t *key, size_t key_size,
                                            const uint8_t *seed, size_t seed_size, void *workspace);

// Writes an S3 body, and zeros up to J / 8 + J * THRESHOLD_Z_BYTES. `shares` are all that the signer holds.
// Two calls with one seed and anything else changed reveal her secret.
NODISCARD threshold_status threshold_respond(uint8_t *response, const uint8_t *key, size_t key_size,
                                             uint32_t signers, const uint8_t *mu, size_t mu_size,
                                             const uint8_t *reveals, size_t reveals_size, uint32_t signer,
                                             const uint8_t *shares, size_t shares_size, const uint8_t *seed,
                                             size_t seed_size, void *workspace);

// Writes the first signature, and J / 8 bytes that flag every instance that gives one.
NODISCARD threshold_status threshold_combine(uint8_t signature[THRESHOLD_SIGNATURE_BYTES], uint8_t *successes,
                                             const uint8_t *key, size_t key_size, uint32_t signers,
                                             const uint8_t *mu, size_t mu_size, const uint8_t *reveals,
                                             size_t reveals_size, const uint8_t *responses,
                                             size_t responses_size, void *workspace);

// THRESHOLD_OUTSIDE means that no honest signer gives this response.
NODISCARD threshold_status threshold_audit(const uint8_t *key, size_t key_size, uint32_t signers,
                                           const uint8_t *mu, size_t mu_size, const uint8_t *reveals,
                                           size_t reveals_size, uint32_t signer, const uint8_t *response,
                                           size_t response_size, void *workspace);

#endif
