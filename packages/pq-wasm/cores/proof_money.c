#include "proof_money.h"

#include "proof_format.h"

enum { AMOUNT_BITS = 32, MAX_NAME_BYTES = 255 };

// The commitment key, written once by proof_money_init: C = v a_0 + o_0 + a_1 o_1 + ... + a_9 o_9.
static RingPoly amount_key;
static Spectrum opening_keys[PROOF_OPENING_POLYS];  // from index 1

void proof_money_init(void) {
  proof_sample_entry(&amount_key, "C", 0, 0);
  for (size_t j = 1; j < PROOF_OPENING_POLYS; j++) {
    RingPoly key;
    proof_sample_entry(&key, "C", 0, j);
    proof_ring_transform(&opening_keys[j], &key);
  }
}

static void spread_bits(ShortPoly *out, const uint8_t *bits) {
  for (size_t k = 0; k < PROOF_DEGREE; k++) out->at[k] = bits[k / 8] >> k % 8 & 1;
}

void proof_money_commit(RingPoly *commitment, const uint8_t bits[PROOF_OPENING_BITS_BYTES], uint32_t amount) {
  RingSum sum = {0};
  ShortPoly opening;
  Spectrum spectrum;
  for (size_t j = 1; j < PROOF_OPENING_POLYS; j++) {
    spread_bits(&opening, bits + j * PROOF_DEGREE / 8);
    proof_ring_transform_short(&spectrum, &opening, 1);
    proof_ring_accumulate(&sum, &opening_keys[j], &spectrum, 1);
  }
  proof_ring_finish(commitment, &sum);
  spread_bits(&opening, bits);
  poly_add_short(commitment, &opening);
  for (size_t k = 0; k < PROOF_DEGREE; k++) {
    commitment->at[k] = zq_add(commitment->at[k], zq_multiply(amount_key.at[k], amount));
  }
  wipe(&opening, sizeof opening);
  wipe(&spectrum, sizeof spectrum);
}

static uint64_t inner_product(const RingPoly *a, const RingPoly *b) {
  uint64_t total = 0;
  for (size_t k = 0; k < PROOF_DEGREE; k++) total += zq_multiply(a->at[k], b->at[k]);
  return zq_reduce(total);
}

static void add_to_fold(FoldLanes linear[PROOF_DEGREE], size_t fold, const RingPoly *weights) {
  for (size_t k = 0; k < PROOF_DEGREE; k++) linear[k].at[fold] += weights->at[k];
}

// The equations of one commitment are never written out. With their weights as a polynomial omega, the
// weighted sum of the coefficients of a_j o_j is <a_j* omega, o_j>.
static void weigh_opening(FoldLanes *linear, size_t fold, const RingPoly *omega) {
  RingSum sum = {0};
  RingPoly weights;
  Spectrum spectrum;
  proof_ring_transform(&spectrum, omega);
  add_to_fold(linear, fold, omega);
  for (size_t j = 1; j < PROOF_OPENING_POLYS; j++) {
    proof_ring_accumulate_conjugate(&sum, &opening_keys[j], &spectrum, 1);
    proof_ring_finish(&weights, &sum);
    add_to_fold(linear + j * PROOF_DEGREE, fold, &weights);
  }
}

static void weigh_amount(FoldLanes bits[AMOUNT_BITS], size_t fold, uint64_t weight) {
  for (size_t k = 0; k < AMOUNT_BITS; k++, weight = zq_add(weight, weight)) bits[k].at[fold] += weight;
}

static void combine(FoldLanes *linear, FoldLanes *constant, const ProofStatement *base,
                    shake256 weights[PROOF_FOLDS]) {
  enum { OPENING_BITS = PROOF_OPENING_POLYS * PROOF_DEGREE };
  const MoneyStatement *statement = (const MoneyStatement *)base;
  FoldLanes *amounts = linear + OPENING_BITS * statement->count;
  for (size_t fold = 0; fold < PROOF_FOLDS; fold++) {
    for (size_t i = 0; i < statement->count; i++) {
      RingPoly omega;
      proof_sample_uniform(omega.at, PROOF_DEGREE, &weights[fold]);
      weigh_opening(linear + OPENING_BITS * i, fold, &omega);
      weigh_amount(amounts + AMOUNT_BITS * i, fold, inner_product(&omega, &amount_key));
      constant->at[fold] += PROOF_Q - inner_product(&omega, &statement->commitments[i]);
    }
    // The last equation: before - after + deposit - price.
    uint64_t weight;
    proof_sample_uniform(&weight, 1, &weights[fold]);
    for (size_t i = 0; i < statement->count; i++)
      weigh_amount(amounts + AMOUNT_BITS * i, fold, i == 1 ? zq_subtract(0, weight) : weight);
    constant->at[fold] += PROOF_Q - zq_multiply(weight, statement->price);
  }
}

ProofRule proof_money_statement(MoneyStatement *statement, const MoneyContext *context) {
  const bool is_pay = context->kind == PROOF_KIND_PAY;
  if (!is_pay && context->kind != PROOF_KIND_TOP_UP && context->kind != PROOF_KIND_ALLOW)
    return PROOF_RULE_KIND;
  const size_t count = is_pay ? 2 : 3;
  const ProofBytes names[] = {context->channel, context->account, context->subject};
  statement->base.kind = context->kind;
  statement->base.m = PROOF_MONEY_M(context->kind);
  statement->base.combine = combine;
  statement->count = count;
  statement->price = is_pay ? context->price : 0;
  if (context->commitments.size != count * PROOF_COMMITMENT_BYTES) return PROOF_RULE_COMMITMENT;
  if (!proof_unpack(statement->commitments, count, context->commitments.data)) return PROOF_RULE_COMMITMENT;

  shake256 xof;
  proof_statement_start(&xof, &statement->base);
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (names[i].size < 1 || names[i].size > MAX_NAME_BYTES) return PROOF_RULE_NAME;
    proof_xof_bytes(&xof, names[i].data, names[i].size);
  }
  proof_xof_u64(&xof, context->counter);
  if (is_pay) proof_xof_u32(&xof, context->price);
  for (size_t i = 0; i < count; i++) proof_xof_polys(&xof, &statement->commitments[i], 1, PROOF_Q_BITS);
  proof_xof_output(statement->base.digest, PROOF_HASH_BYTES, &xof);
  return PROOF_OK;
}
