// The kernels behind proof_ring.h, and their tables. P is the product of the four primes.
#ifndef RAINFOREST_PROOF_NTT_H
#define RAINFOREST_PROOF_NTT_H

#include "common_cpu.h"
#include "proof_ring.h"

enum { PRIME_BITS = 30, PRIME_COUNT = 4, HALF_BITS = PROOF_Q_BITS / 2 };

// A constant with its quotient floor(value 2^32 / p), for Shoup's multiplication.
typedef struct {
  u32x4 value, quotient;
} Factor;

// A number modulo q in two halves, each the same in every lane.
typedef struct {
  u32x4 low, high;
} Halves;

typedef struct {
  u32x4 primes;                   // read from memory, since V8 rebuilds a vector constant at each use
  u32x4 prime_inverses;           // modulo 2^32
  Factor roots[PROOF_DEGREE];     // powers of a 256th root of unity, in bit-reversed order
  Factor unscale;                 // 2^32 / (128 P/p): undoes Montgomery and the NTT, and begins the CRT
  Halves cofactors[PRIME_COUNT];  // P/p
  Halves minus_product;           // -P
} NttTables;

// Written once, by proof_ring_init.
extern NttTables proof_ntt_tables;

// In place, from coefficients in [0, 4p) to values in [0, p).
DECLARE_KERNEL(proof_ntt_forward, Spectrum *x);
DECLARE_KERNEL(proof_ntt_accumulate, RingSum *to, const Spectrum *a, bool conjugate, const Spectrum *b,
               size_t count);
// Destroys the sum.
DECLARE_KERNEL(proof_ntt_inverse, RingPoly *out, RingSum *sum);

#endif
