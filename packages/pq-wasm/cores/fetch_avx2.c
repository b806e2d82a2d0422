// The private fetch's kernels, at twice the width.
#include "common_cpu.h"

#ifdef HAS_X86_KERNELS
#define LANES_AVX2
#include "fetch_kernels.c"
#endif
