// Which instructions the native build may use. Every level gives the same bytes.
#ifndef RAINFOREST_COMMON_CPU_H
#define RAINFOREST_COMMON_CPU_H

#include "common.h"

#if defined(__x86_64__) && !defined(PORTABLE_ONLY)
#define HAS_X86_KERNELS
#endif

enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512 };

// The highest level that the processor and the system support, set before `main`. Tests lower it.
extern int common_cpu_level;

// A kernel is a function that is compiled once for each width of common_lanes.h. PICK gives the widest up to
// 256 bits, and PICK_512 is for those that are also compiled at 512.
#ifdef HAS_X86_KERNELS
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2")))
// These versions of Clang count 512-bit registers as a feature of their own, which zig turns off.
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21 && !defined(__apple_build_version__)
#define TARGET_AVX512 __attribute__((target("avx2,bmi,bmi2,avx512f,avx512vl,avx512bw,evex512")))
#else
#define TARGET_AVX512 __attribute__((target("avx2,bmi,bmi2,avx512f,avx512vl,avx512bw")))
#endif
#define DECLARE_KERNEL(name, ...) \
  void name##_portable(__VA_ARGS__), name##_avx2(__VA_ARGS__), name##_avx512(__VA_ARGS__)
#define PICK(name) (common_cpu_level >= CPU_AVX2 ? name##_avx2 : name##_portable)
#define PICK_512(name) (common_cpu_level >= CPU_AVX512 ? name##_avx512 : PICK(name))
#else
#define DECLARE_KERNEL(name, ...) void name##_portable(__VA_ARGS__)
#define PICK(name) name##_portable
#define PICK_512(name) name##_portable
#endif

#endif
