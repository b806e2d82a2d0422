#include "proof.h"

#include "proof_format.h"
#include "proof_money.h"

void EXPORT(proof_init)(void) {
  proof_engine_init();
  proof_money_init();
}

size_t EXPORT(proof_workspace_size)(void) {
  return proof_prover_size() > proof_verifier_size() ? proof_prover_size() : proof_verifier_size();
}

size_t EXPORT(proof_money_size)(uint8_t kind) { return PROOF_BYTES(PROOF_MONEY_M(kind)); }

int EXPORT(proof_balance_bits)(uint8_t bits[PROOF_OPENING_BITS_BYTES], const uint8_t *seed, size_t seed_size,
                               const uint8_t *channel, size_t channel_size, const uint8_t *account,
                               size_t account_size, uint64_t counter, uint32_t amount) {
  if (seed_size != PROOF_SEED_BYTES) return PROOF_RULE_SEED;
  if (counter == 0) {
    zero_bytes(bits, PROOF_OPENING_BITS_BYTES);
    return amount == 0 ? PROOF_OK : PROOF_RULE_OPENING;
  }
  shake256 xof;
  proof_xof_keyed(&xof, "balance", seed);
  proof_xof_bytes(&xof, channel, channel_size);
  proof_xof_bytes(&xof, account, account_size);
  proof_xof_u64(&xof, counter);
  proof_xof_u32(&xof, amount);
  proof_xof_output(bits, PROOF_OPENING_BITS_BYTES, &xof);
  return PROOF_OK;
}

int EXPORT(proof_deposit_bits)(uint8_t bits[PROOF_OPENING_BITS_BYTES], const uint8_t *seed, size_t seed_size,
                               uint32_t amount) {
  if (seed_size != PROOF_SEED_BYTES) return PROOF_RULE_SEED;
  shake256 xof;
  proof_xof_keyed(&xof, "deposit", seed);
  proof_xof_u32(&xof, amount);
  proof_xof_output(bits, PROOF_OPENING_BITS_BYTES, &xof);
  return PROOF_OK;
}

int EXPORT(proof_commit)(uint8_t commitment[PROOF_COMMITMENT_BYTES], const uint8_t *opening, size_t size) {
  if (size != PROOF_OPENING_BYTES) return PROOF_RULE_OPENING;
  RingPoly poly;
  proof_money_commit(&poly, opening, load32(opening + PROOF_OPENING_BITS_BYTES));
  proof_pack(commitment, &poly, 1, PROOF_Q_BITS);
  return PROOF_OK;
}

int EXPORT(proof_check_commitment)(const uint8_t *commitment, size_t size) {
  RingPoly poly;
  return size == PROOF_COMMITMENT_BYTES && proof_unpack(&poly, 1, commitment) ? PROOF_OK
                                                                              : PROOF_RULE_COMMITMENT;
}

int EXPORT(proof_prove_money)(uint8_t *proof, uint8_t kind, const uint8_t *channel, size_t channel_size,
                              const uint8_t *account, size_t account_size, const uint8_t *subject,
                              size_t subject_size, uint64_t counter, uint32_t price,
                              const uint8_t *commitments, size_t commitments_size, const uint8_t *openings,
                              size_t openings_size, const uint8_t *randomness, size_t randomness_size,
                              uint8_t *workspace) {
  const MoneyContext context = {
      kind,  {channel, channel_size},        {account, account_size}, {subject, subject_size}, counter,
      price, {commitments, commitments_size}};
  MoneyStatement statement;
  ProofRule rule = proof_money_statement(&statement, &context);
  if (rule != PROOF_OK) return (int)rule;
  if (openings_size != statement.count * PROOF_OPENING_BYTES) return PROOF_RULE_OPENING;
  if (randomness_size != PROOF_SEED_BYTES) return PROOF_RULE_SEED;

  uint8_t witness[PROOF_MONEY_M(PROOF_KIND_TOP_UP) * PROOF_DEGREE / 8] = {0};
  copy_bytes(witness, openings, openings_size);
  rule = proof_prove(proof, &statement.base, witness, randomness, workspace);
  wipe(witness, sizeof witness);
  return (int)rule;
}

int EXPORT(proof_verify_money)(uint8_t kind, const uint8_t *channel, size_t channel_size,
                               const uint8_t *account, size_t account_size, const uint8_t *subject,
                               size_t subject_size, uint64_t counter, uint32_t price,
                               const uint8_t *commitments, size_t commitments_size, const uint8_t *proof,
                               size_t proof_size, uint8_t *workspace) {
  const MoneyContext context = {
      kind,  {channel, channel_size},        {account, account_size}, {subject, subject_size}, counter,
      price, {commitments, commitments_size}};
  MoneyStatement statement;
  ProofRule rule = proof_money_statement(&statement, &context);
  return (int)(rule == PROOF_OK ? proof_verify(&statement.base, proof, proof_size, workspace) : rule);
}
