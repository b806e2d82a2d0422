// The TDUE core's kernels, at twice the width.
#include "common_cpu.h"

#ifdef HAS_X86_KERNELS
#define LANES_AVX2
#include "tdue_ntt.c"
#endif
