// The proof core's kernels, at twice the width.
#ifdef __x86_64__
#define LANES_AVX2
#include "proof_ntt.c"
#include "proof_transpose.c"
#endif
