// The engine proves one kind of claim: there are 128 m bits that satisfy these linear equations modulo q.
// A kind of statement is a ProofStatement; proof_money.c is an example.
#ifndef RAINFOREST_PROOF_ENGINE_H
#define RAINFOREST_PROOF_ENGINE_H

#include "proof_sample.h"

// One value modulo q for each of the four folds. It is below 2^50, and need not be reduced.
typedef struct {
  ALIGNED uint64_t at[PROOF_FOLDS];
} FoldLanes;

typedef struct ProofStatement ProofStatement;

// The equations are <M_k, s> + t_k = 0. A kind embeds this as its first member.
struct ProofStatement {
  uint8_t kind;
  size_t m;  // 1 to PROOF_MAX_M
  // d0: proof_statement_start, then context fields that determine the equations completely.
  uint8_t digest[PROOF_HASH_BYTES];
  // For each fold, draws one uniform weight for each equation in order from that fold's stream. Adds the
  // weighted sums of the M_k to the 128 m values of `linear`, and those of the t_k to `constant`.
  void (*combine)(FoldLanes *linear, FoldLanes *constant, const ProofStatement *statement,
                  shake256 weights[PROOF_FOLDS]);
};

void proof_engine_init(void);

void proof_statement_start(shake256 *xof, const ProofStatement *statement);

size_t proof_prover_size(void);
size_t proof_verifier_size(void);

// The witness is 16 m bytes. Writes PROOF_BYTES(m) bytes, which are zeros after a refusal.
NODISCARD ProofRule proof_prove(uint8_t *out, const ProofStatement *statement, const uint8_t *witness,
                                const uint8_t randomness[PROOF_SEED_BYTES], void *workspace);

// Deterministic, and in integers only.
NODISCARD ProofRule proof_verify(const ProofStatement *statement, const uint8_t *proof, size_t size,
                                 void *workspace);

#endif
