// Entry points through which tests reach the samplers and the ring. Stream n is XOF("test", n), and
// stream -1 is XOF("test").
#include "proof_sample.h"

static void start(shake256 *xof, int stream) {
  proof_xof_start(xof, "test");
  if (stream >= 0) proof_xof_u32(xof, (size_t)stream);
}

static shake256 opened(int stream) {
  shake256 xof;
  start(&xof, stream);
  shake256_finish(&xof);
  return xof;
}

void EXPORT(probe_uniform)(uint64_t *out, size_t count, int stream) {
  shake256 xof = opened(stream);
  proof_sample_uniform(out, count, &xof);
}

void EXPORT(probe_small)(int32_t *out, size_t count, int32_t radius, int stream) {
  shake256 xof = opened(stream);
  proof_sample_small(out, count, radius, &xof);
}

// 256 values from each of the streams first, first + 1 and so on; their number is even.
void EXPORT(probe_gaussians)(ShortPoly *out, int first, int streams, unsigned log_sigma) {
  for (int i = 0; i < streams; i += 2) {
    shake256 xofs[2];
    for (int lane = 0; lane < 2; lane++) start(&xofs[lane], first + i + lane);
    proof_sample_gaussians(out + 2 * i, 2, log_sigma, xofs);
  }
}

void EXPORT(probe_cosines)(int16_t *out) { copy_bytes(out, proof_cosines, sizeof proof_cosines); }

void EXPORT(probe_challenge)(ShortPoly *out, const uint8_t *seed) { proof_sample_challenge(out, seed); }

void EXPORT(probe_exp)(f64x2 *out, const f64x2 *x, size_t count) {
  for (size_t i = 0; i < count / 2; i++) out[i] = proof_exp_minus(x[i]);
}

void EXPORT(probe_coin)(bool *out, uint64_t word, int64_t numerator) {
  *out = proof_coin(word, numerator, PROOF_LOG_SIGMA);
}

// The rejection step on each value in turn, as a vector of one coefficient.
void EXPORT(probe_keeps)(bool *out, const int32_t *z, const uint64_t *words, size_t count, int32_t shift) {
  for (size_t i = 0; i < count; i++) {
    out[i] = proof_keeps(words[i], &(ShortPoly){{z[i]}}, &(ShortPoly){{shift}}, 1, (size_t)(shift * shift),
                         PROOF_LOG_SIGMA);
  }
}

// The sums of a[i] b[i] and of a[i]* b[i].
void EXPORT(probe_products)(RingPoly out[2], const RingPoly *a, const RingPoly *b, size_t count,
                            Spectrum *work) {
  RingSum sum = {0};
  for (size_t i = 0; i < count; i++) {
    proof_ring_transform(&work[i], &a[i]);
    proof_ring_transform(&work[count + i], &b[i]);
  }
  proof_ring_dot(&out[0], work, work + count, count);
  proof_ring_accumulate_conjugate(&sum, work, work + count, count);
  proof_ring_finish(&out[1], &sum);
}
