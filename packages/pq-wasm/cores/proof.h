// The entry points of the proof core. Each status is a ProofRule. docs/specifications/proofs.md is the
// specification.
//
// `openings` is the bits of each opening, then each amount as a u32. Openings and commitments come in the
// order before, after and, for TOP-UP, deposit. ALLOW takes after, before, deposit, so TOP-UP's equations
// serve it. `subject` is the item or the deposit id. Only PAY has a price.
#ifndef RAINFOREST_PROOF_H
#define RAINFOREST_PROOF_H

#include "proof_params.h"

enum {
  PROOF_COMMITMENT_BYTES = PROOF_POLY_BYTES,
  PROOF_OPENING_BITS_BYTES = 160,
  PROOF_OPENING_BYTES = PROOF_OPENING_BITS_BYTES + 4,
  PROOF_KIND_PAY = 1,
  PROOF_KIND_TOP_UP = 2,
  PROOF_KIND_LWE = 3,
  PROOF_KIND_R1CS = 4,
  PROOF_KIND_ALLOW = 5,
  PROOF_MAX_LABEL_BYTES = 255,
  PROOF_MAX_STATEMENT_BYTES = 4 * (5 + 1024 * 1024 + 1024),  // the largest LWE statement
  PROOF_COUNTS_BYTES = 12,
};

void proof_init(void);

// Enough for any statement about money, to prove or to verify.
size_t proof_workspace_size(void);
size_t proof_money_size(uint8_t kind);

// At counter 0 the amount must be 0, and the bits are zeros.
NODISCARD int proof_balance_bits(uint8_t bits[PROOF_OPENING_BITS_BYTES], const uint8_t *seed,
                                 size_t seed_size, const uint8_t *channel, size_t channel_size,
                                 const uint8_t *account, size_t account_size, uint64_t counter,
                                 uint32_t amount);
NODISCARD int proof_deposit_bits(uint8_t bits[PROOF_OPENING_BITS_BYTES], const uint8_t *seed,
                                 size_t seed_size, uint32_t amount);

NODISCARD int proof_commit(uint8_t commitment[PROOF_COMMITMENT_BYTES], const uint8_t *opening, size_t size);
NODISCARD int proof_check_commitment(const uint8_t *commitment, size_t size);

NODISCARD int proof_prove_money(uint8_t *proof, uint8_t kind, const uint8_t *channel, size_t channel_size,
                                const uint8_t *account, size_t account_size, const uint8_t *subject,
                                size_t subject_size, uint64_t counter, uint32_t price,
                                const uint8_t *commitments, size_t commitments_size, const uint8_t *openings,
                                size_t openings_size, const uint8_t *randomness, size_t randomness_size,
                                uint8_t *workspace);

NODISCARD int proof_verify_money(uint8_t kind, const uint8_t *channel, size_t channel_size,
                                 const uint8_t *account, size_t account_size, const uint8_t *subject,
                                 size_t subject_size, uint64_t counter, uint32_t price,
                                 const uint8_t *commitments, size_t commitments_size, const uint8_t *proof,
                                 size_t proof_size, uint8_t *workspace);

// A claim comes in its parts: its kind, its label and its encoded statement. A witness is a u32 for each
// value.
size_t proof_claim_workspace_size(void);

// Writes three u32: the length of a proof, and the numbers of bits and equations.
NODISCARD int proof_measure_claim(uint8_t counts[PROOF_COUNTS_BYTES], uint8_t kind, const uint8_t *label,
                                  size_t label_size, const uint8_t *encoded, size_t size, uint8_t *workspace);

NODISCARD int proof_prove_claim(uint8_t *proof, uint8_t kind, const uint8_t *label, size_t label_size,
                                const uint8_t *encoded, size_t size, const uint8_t *witness,
                                size_t witness_size, const uint8_t *randomness, size_t randomness_size,
                                uint8_t *workspace);

NODISCARD int proof_verify_claim(uint8_t kind, const uint8_t *label, size_t label_size,
                                 const uint8_t *encoded, size_t size, const uint8_t *proof, size_t proof_size,
                                 uint8_t *workspace);

#endif
