// The proof core's kernels, at twice the width.
#include "common_cpu.h"

#ifdef HAS_X86_KERNELS
#define LANES_AVX2
#include "proof_ntt.c"
#include "proof_transpose.c"
#endif
