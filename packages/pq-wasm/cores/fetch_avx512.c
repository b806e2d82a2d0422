// The private fetch's kernels, at four times the width.
#include "common_cpu.h"

#ifdef HAS_X86_KERNELS
#define LANES_AVX512
#include "fetch_kernels.c"
#endif
