// "Combining and auditing". Everything here is public.
#include "threshold_run.h"

// Rounding moves each coefficient by at most 1/2, and so a long vector by sqrt(1024 / 9 + 1024) / 2 < 17.
enum { ROUNDING_ALLOWANCE = 17 };

typedef struct {
  const uint8_t *flags, *next_z;
} response_reader;

// Returns the size of the response that starts at `bytes`, or 0 if it is cut short.
static size_t open_response(response_reader *reader, const committee *group, const uint8_t *bytes,
                            size_t size) {
  const size_t flag_bytes = group->instances / 8;
  if (size < flag_bytes) return 0;
  *reader = (response_reader){bytes, bytes + flag_bytes};
  size_t needed = flag_bytes;
  for (size_t at = 0; at < flag_bytes; at++) needed += size_of_set(bytes[at]) * THRESHOLD_Z_BYTES;
  return needed <= size ? needed : 0;
}

// Instances must be taken in order.
static bool read_z(quad *z, response_reader *reader, size_t instance) {
  if (!is_flagged(reader->flags, instance)) return false;
  threshold_unpack_z(z, reader->next_z);
  reader->next_z += THRESHOLD_Z_BYTES;
  return true;
}

// Sets the second half of the workspace's vector to A z - c T, where z is its first half and T the
// transformed image.
static void reconstruct_w(scratch *work) {
  quad *w = &work->vector.second;
  work->product = work->vector.first;
  threshold_ntt(&work->product);
  threshold_apply(w, &work->a, &work->product);
  threshold_multiply(&work->product, &work->instance.c, &work->image);
  EACH_COEFFICIENT(i) w->at[i] = canonical(w->at[i] - work->product.at[i]);
}

// HintBitPack. False if there are too many.
static bool pack_hints(uint8_t hints[OMEGA + RANK], const quad *approximate_w, const quad *high_bits) {
  uint8_t count = 0;
  zero_bytes(hints, OMEGA + RANK);
  for (int lane = 0; lane < RANK; lane++) {
    EACH_COEFFICIENT(i) {
      if (high_bits_of(approximate_w->at[i][lane]) == high_bits->at[i][lane]) continue;
      if (count == OMEGA) return false;
      hints[count++] = (uint8_t)i;
    }
    hints[OMEGA + lane] = count;
  }
  return true;
}

// Takes z in the first half of the workspace's vector.
static bool try_instance(uint8_t *signature, scratch *work, const signing_run *run, size_t instance) {
  if (!threshold_below(&work->vector.first, GAMMA1 - BETA)) return false;
  threshold_challenge(&work->instance, run, instance);
  reconstruct_w(work);
  EACH_COEFFICIENT(i) work->product.at[i] = centred(work->vector.second.at[i] - work->instance.w.at[i]);
  if (!threshold_below(&work->product, GAMMA2)) return false;
  copy_bytes(signature, work->instance.c_tilde, C_TILDE_BYTES);
  threshold_pack_z(signature + C_TILDE_BYTES, &work->vector.first);
  return pack_hints(signature + C_TILDE_BYTES + THRESHOLD_Z_BYTES, &work->vector.second,
                    &work->instance.high_bits);
}

static bool sum_responses(scratch *work, response_reader *readers, size_t count, size_t instance) {
  bool complete = true;
  zero_bytes(&work->vector.first, sizeof(quad));
  for (size_t place = 0; place < count; place++) {
    complete &= read_z(&work->product, &readers[place], instance);
    if (complete) EACH_COEFFICIENT(i) work->vector.first.at[i] += work->product.at[i];
  }
  return complete;
}

threshold_status EXPORT(threshold_combine)(uint8_t signature[THRESHOLD_SIGNATURE_BYTES], uint8_t *successes,
                                           const uint8_t *key, size_t key_size, uint32_t signers,
                                           const uint8_t *mu, size_t mu_size, const uint8_t *reveals,
                                           size_t reveals_size, const uint8_t *responses,
                                           size_t responses_size, void *workspace) {
  signing_run run;
  if (!threshold_read_run(&run, key, key_size, signers, mu, mu_size, reveals, reveals_size))
    return THRESHOLD_FORMAT;
  response_reader readers[THRESHOLD_MAX_MEMBERS];
  size_t at = 0;
  for (size_t place = 0; place < run.group.t; place++) {
    const size_t size = open_response(&readers[place], &run.group, responses + at, responses_size - at);
    if (size == 0) return THRESHOLD_FORMAT;
    at += size;
  }
  if (at != responses_size) return THRESHOLD_FORMAT;

  scratch *work = workspace;
  threshold_expand_a(&work->a, run.group.rho);
  threshold_t1(&work->image, &run.group);
  EACH_COEFFICIENT(i) work->image.at[i] <<= DROPPED_BITS;
  threshold_ntt(&work->image);

  threshold_status status = THRESHOLD_UNLUCKY;
  for (size_t instance = 0; instance < run.group.instances; instance++) {
    uint8_t candidate[THRESHOLD_SIGNATURE_BYTES];
    if (!sum_responses(work, readers, run.group.t, instance)) continue;
    if (!try_instance(candidate, work, &run, instance)) continue;
    if (status == THRESHOLD_UNLUCKY) {
      copy_bytes(signature, candidate, sizeof candidate);
      zero_bytes(successes, run.group.instances / 8);
      status = THRESHOLD_OK;
    }
    set_flag(successes, instance);
  }
  return status;
}

threshold_status EXPORT(threshold_audit)(const uint8_t *key, size_t key_size, uint32_t signers,
                                         const uint8_t *mu, size_t mu_size, const uint8_t *reveals,
                                         size_t reveals_size, uint32_t signer, const uint8_t *response,
                                         size_t response_size, void *workspace) {
  signing_run run;
  response_reader reader;
  if (!threshold_read_run(&run, key, key_size, signers, mu, mu_size, reveals, reveals_size) ||
      !is_signer(&run, signer) || response_size == 0 ||
      open_response(&reader, &run.group, response, response_size) != response_size) {
    return THRESHOLD_FORMAT;
  }
  scratch *work = workspace;
  threshold_expand_a(&work->a, run.group.rho);
  threshold_signer_image(&work->image, &run, signer);
  threshold_ntt(&work->image);

  const size_t place = size_of_set(signers & ((1u << signer) - 1));
  for (size_t instance = 0; instance < run.group.instances; instance++) {
    if (!read_z(&work->vector.first, &reader, instance)) continue;
    threshold_challenge(&work->instance, &run, instance);
    reconstruct_w(work);
    threshold_unpack(&work->product, revealed(&run, place, instance), IMAGE_BITS);
    EACH_COEFFICIENT(i) work->vector.second.at[i] = centred(work->product.at[i] - work->vector.second.at[i]);
    if (!threshold_in_ball(&work->vector, run.group.accept_radius + ROUNDING_ALLOWANCE))
      return THRESHOLD_OUTSIDE;
  }
  return THRESHOLD_OK;
}
