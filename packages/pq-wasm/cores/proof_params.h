// Parameters of the proof engine, version 1, and the names of its refusals. docs/specifications/proofs.md
// specifies both.
#ifndef RAINFOREST_PROOF_PARAMS_H
#define RAINFOREST_PROOF_PARAMS_H

#include "common.h"

#define PROOF_Q ((UINT64_C(1) << 40) - 195)
#define PROOF_BOUND_ZP (INT64_C(400) << 34)
#define PROOF_BOUND_Z(m) ((INT64_C(160) * ((int64_t)(m) + PROOF_SENT)) << 30)
#define PROOF_BOUND_RESIDUAL (INT64_C(3) << 44)
#define PROOF_BYTES(m) (14600 + 275 * (size_t)(m))

enum {
  PROOF_VERSION = 1,
  PROOF_DEGREE = 128,
  PROOF_Q_BITS = 40,
  PROOF_MAX_M = 64,
  PROOF_ROWS = 9,      // of A1 and A2; also the polynomials of r', whose responses are never sent
  PROOF_SENT = 20,     // polynomials of r
  PROOF_MESSAGES = 4,  // polynomials of n; B has one more row, b
  PROOF_FOLDS = 4,
  PROOF_PROJECTED = 256,
  PROOF_ETA = 32,
  PROOF_LOG_SIGMA = 15,
  PROOF_LOG_SIGMA_P = 17,
  PROOF_DROP_T = 15,
  PROOF_DROP_W = 18,
  PROOF_MAX_TRIES = 1024,
  PROOF_HASH_BYTES = 32,
  PROOF_SEED_BYTES = 32,
  PROOF_POLY_BYTES = PROOF_DEGREE * PROOF_Q_BITS / 8,
};

// proof.go and src/proof-binding.ts list these in the same order.
typedef enum {
  PROOF_OK,
  PROOF_RULE_SEED,
  PROOF_RULE_OPENING,
  PROOF_RULE_NAME,
  PROOF_RULE_COMMITMENT,
  PROOF_RULE_WITNESS,
  PROOF_RULE_TRIES,
  PROOF_RULE_LENGTH,
  PROOF_RULE_VERSION,
  PROOF_RULE_KIND,
  PROOF_RULE_RANGE,
  PROOF_RULE_RUN,
  PROOF_RULE_END,
  PROOF_RULE_PADDING,
  PROOF_RULE_NORM_ZP,
  PROOF_RULE_NORM_Z,
  PROOF_RULE_H0_0,
  PROOF_RULE_H0_64,
  PROOF_RULE_H1_0,
  PROOF_RULE_H1_64,
  PROOF_RULE_RESIDUAL,
  PROOF_RULE_HASH,
  PROOF_RULE_CLAIM,
  PROOF_RULE_LABEL,
  PROOF_RULE_STATEMENT,
  PROOF_RULE_SIZE,
  PROOF_RULE_WRAP,
} ProofRule;

// A test build can waive rules, to show that each is needed, and traps on a broken assumption.
#ifdef PROOF_TESTING
extern uint32_t proof_waived_rules;
#define PROOF_ENFORCED(rule) !(proof_waived_rules >> (rule) & 1)
#define PROOF_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define PROOF_ENFORCED(rule) true
#define PROOF_ASSERT(condition) ((void)0)
#endif

#define PROOF_REQUIRE(condition, rule)                       \
  do {                                                       \
    if (!(condition) && PROOF_ENFORCED(rule)) return (rule); \
  } while (0)

#endif
