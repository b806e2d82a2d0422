#include "common_cpu.h"

int common_cpu_level = CPU_PORTABLE;

#ifdef HAS_X86_KERNELS
#include <cpuid.h>

// The bits of XCR0 by which the system promises to save each kind of register.
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xE6 };

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// __builtin_cpu_supports would do, but needs a run-time library that not every linker brings.
__attribute__((constructor)) static void detect_level(void) {
  unsigned eax, ebx, ecx, edx, saved;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has_all(ecx, bit_OSXSAVE | bit_AVX)) return;
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
  if (!__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) return;
  if (!has_all(saved, SAVES_YMM) || !has_all(ebx, bit_AVX2 | bit_BMI | bit_BMI2)) return;
  const bool has_avx512 =
      has_all(saved, SAVES_ZMM) && has_all(ebx, bit_AVX512F | bit_AVX512VL | bit_AVX512BW);
  common_cpu_level = has_avx512 ? CPU_AVX512 : CPU_AVX2;
}
#endif
