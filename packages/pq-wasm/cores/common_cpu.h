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

// A kernel is a function that is compiled once for each width of common_lanes.h. PICK gives the widest.
#ifdef HAS_X86_KERNELS
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#define TARGET_AVX512 __attribute__((target("avx2,bmi,bmi2,avx512f,avx512vl")))
#define DECLARE_KERNEL(name, ...) void name##_portable(__VA_ARGS__), name##_avx2(__VA_ARGS__)
#define PICK(name) (common_cpu_level >= CPU_AVX2 ? name##_avx2 : name##_portable)
#else
#define DECLARE_KERNEL(name, ...) void name##_portable(__VA_ARGS__)
#define PICK(name) name##_portable
#endif

#endif
