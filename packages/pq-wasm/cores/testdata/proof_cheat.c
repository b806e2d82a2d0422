// A prover that checks nothing and alters one value on the way. Built with PROOF_TESTING, and never shipped.
#include "proof_money.h"
#include "proof_prover.h"

uint32_t proof_waived_rules;

void EXPORT(probe_waive)(uint32_t rules) { proof_waived_rules = rules; }

// test/support/cheating-prover.js lists these in the same order.
enum {
  LONG_PROJECTION = 1 << 0,
  LONG_RESPONSE = 1 << 1,
  STRAY_HINT = 1 << 2,
  ONE_IN_G = 1 << 3,  // and the next three: one for each zeroed place
  NEGATIVE_DIGIT = 1 << 7,
  CLEARED_H = 1 << 8,
  NO_PROJECTION = 1 << 9,
};

// The lowest bit of the amount after a payment.
enum { DIGIT_POLY = 2 * PROOF_OPENING_POLYS, DIGIT_PLACE = 32 };

static uint64_t *zeroed_place(RingPoly pair[2], size_t j) {
  return &pair[j / 2].at[j % 2 * PROOF_DEGREE / 2];
}

// The packed witness cannot hold the digit -1, so its column of R is subtracted here.
static void project_negative_digit(Prover *prover) {
  uint8_t unit[PROOF_MAX_M * PROOF_DEGREE / 8] = {[(DIGIT_POLY * PROOF_DEGREE + DIGIT_PLACE) / 8] = 1};
  ShortPoly column[2];
  proof_projection_apply(column, &prover->r, unit);
  for (size_t i = 0; i < 2; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) prover->projected[i].at[k] -= column[i].at[k];
  }
}

static bool try_projection(Prover *prover, size_t attempt, int tricks) {
  proof_prover_draw_noise(prover, attempt);
  if (tricks & LONG_PROJECTION) prover->yp[0].at[0] += 20 << PROOF_LOG_SIGMA_P;
  for (size_t j = 0; j < PROOF_FOLDS; j++) {
    if (tricks & ONE_IN_G << j) *zeroed_place(&prover->messages[2], j) = 1;
  }
  proof_prover_commit(prover);
  if (tricks & NEGATIVE_DIGIT) project_negative_digit(prover);
  if (tricks & NO_PROJECTION) zero_bytes(prover->projected, sizeof prover->projected);
  return proof_prover_keeps_projection(prover, attempt);
}

static bool try_response(uint8_t *out, Prover *prover, size_t attempt, int tricks) {
  proof_prover_draw_masks(prover, attempt);
  if (tricks & LONG_RESPONSE) prover->y[0].at[0] += 50 << PROOF_LOG_SIGMA;
  proof_prover_commit_masks(prover);
  if (tricks & STRAY_HINT)
    prover->w_high[0].at[0] = (prover->w_high[0].at[0] + 40) % (1 << PROOF_W_HIGH_BITS);
  proof_prover_challenge(prover);
  if (!proof_prover_keeps_response(prover, attempt)) return false;
  proof_prover_hint(prover);
  return proof_encode(out, &prover->proof, prover->statement->kind, prover->statement->m);
}

// Proves for alice at counter 7 of the channel "library".
int EXPORT(probe_cheat)(uint8_t *out, int tricks, uint8_t kind, const uint8_t *subject, size_t subject_size,
                        uint32_t price, const uint8_t *commitments, size_t commitments_size,
                        const uint8_t *witness, Prover *prover) {
  const MoneyContext context = {
      kind,  {(const uint8_t *)"library", 7}, {(const uint8_t *)"alice", 5}, {subject, subject_size}, 7,
      price, {commitments, commitments_size}};
  const uint8_t randomness[PROOF_SEED_BYTES] = {0};
  MoneyStatement statement;
  ProofRule rule = proof_money_statement(&statement, &context);
  if (rule != PROOF_OK) return (int)rule;

  proof_prover_start(prover, &statement.base, witness, randomness);
  if (tricks & NEGATIVE_DIGIT) prover->secrets[DIGIT_POLY].at[DIGIT_PLACE] -= 1;
  for (size_t attempt = 0; !try_projection(prover, attempt, tricks); attempt++) continue;
  proof_prover_fold(prover);
  for (size_t j = 0; j < PROOF_FOLDS && tricks & CLEARED_H; j++) *zeroed_place(prover->proof.h, j) = 0;
  proof_round3(&prover->transcript, &prover->proof);
  for (size_t attempt = 0; !try_response(out, prover, attempt, tricks); attempt++) continue;
  return PROOF_OK;
}
