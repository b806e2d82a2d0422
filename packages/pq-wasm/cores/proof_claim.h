// The statements that a caller writes, LWE and R1CS (docs/specifications/proofs.md, "Claims").
#ifndef RAINFOREST_PROOF_CLAIM_H
#define RAINFOREST_PROOF_CLAIM_H

#include "proof_builder.h"
#include "proof_engine.h"

// A statement's encoding is a list of u32 words, of which the first is p. So is a witness, without p.
typedef struct {
  const uint8_t *data;
  size_t count;
} Words;

INLINE uint32_t word_at(Words words, size_t index) { return load32(words.data + 4 * index); }

// A verifier has no witness, and builds with zeros.
INLINE uint32_t secret_at(Words witness, size_t index) { return witness.count ? word_at(witness, index) : 0; }

// Whether the words from `first` up to `end` are all below p.
INLINE bool are_residues(Words statement, size_t first, size_t end) {
  for (size_t i = first; i < end; i++) {
    if (word_at(statement, i) >= word_at(statement, 0)) return false;
  }
  return true;
}

typedef struct {
  // The number of words in a witness, or 0 if the statement is malformed. It has 5 words or more, and p > 1.
  size_t (*check)(Words statement);
  // For a statement that has passed `check`.
  void (*build)(Builder *builder, Words statement, Words witness);
} ClaimKind;

extern const ClaimKind proof_lwe, proof_r1cs;

#endif
