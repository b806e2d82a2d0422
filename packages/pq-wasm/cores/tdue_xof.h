// Labelled streams and what is drawn from them exactly ("Sampling").
#ifndef RAINFOREST_TDUE_XOF_H
#define RAINFOREST_TDUE_XOF_H

#include "keccak.h"
#include "tdue_params.h"

// XOF(label, data, i), for every index i.
typedef struct {
  const char *label;
  const void *data;
  size_t data_size;
} xof;

// The small polynomials of a Mask: s, then the noise of each element of a shelf.
typedef struct {
  poly secret, noise[1 + COLUMNS];
} mask;

void tdue_xof(void *out, size_t size, xof source, size_t index);

// Two streams at once, which is faster than one after the other.
void tdue_xof_pair(void *first, void *second, size_t size, xof source, size_t first_index,
                   size_t second_index);

// Small(label, data, i) for two indices.
void tdue_small_pair(poly *first, poly *second, xof source, size_t first_index, size_t second_index);

void tdue_sample_mask(mask *out, xof source);

// The element a, which all keys share.
void tdue_sample_a(element *out);

#endif
