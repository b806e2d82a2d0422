// Amount commitments, and the statements PAY, TOP-UP and ALLOW about them (docs/specifications/proofs.md,
// "Money").
#ifndef RAINFOREST_PROOF_MONEY_H
#define RAINFOREST_PROOF_MONEY_H

#include "proof.h"
#include "proof_engine.h"

enum { PROOF_OPENING_POLYS = 10, PROOF_MAX_COMMITMENTS = 3 };

// The openings' polynomials, and one more for the bits of the amounts.
#define PROOF_MONEY_M(kind) (PROOF_OPENING_POLYS * ((kind) == PROOF_KIND_PAY ? 2u : 3u) + 1)

typedef struct {
  const uint8_t *data;
  size_t size;
} ProofBytes;

typedef struct {
  uint8_t kind;
  ProofBytes channel, account, subject;
  uint64_t counter;
  uint32_t price;
  ProofBytes commitments;
} MoneyContext;

// before - after + deposit - price = 0, for the amounts inside two or three commitments.
typedef struct {
  ProofStatement base;
  size_t count;
  uint32_t price;
  RingPoly commitments[PROOF_MAX_COMMITMENTS];
} MoneyStatement;

void proof_money_init(void);

void proof_money_commit(RingPoly *commitment, const uint8_t bits[PROOF_OPENING_BITS_BYTES], uint32_t amount);

NODISCARD ProofRule proof_money_statement(MoneyStatement *statement, const MoneyContext *context);

#endif
