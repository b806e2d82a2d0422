// What every core shares. README.md states the conventions.
#ifndef RAINFOREST_COMMON_H
#define RAINFOREST_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the cores load words in the machine's order");

// Endorsers must agree, so no compiler may fuse a product with a sum. cgo does not allow
// -ffp-contract=off: GCC implies it in the ISO mode that doc.go selects, and Clang obeys this.
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

// Names an entry point where it is defined: `int EXPORT(name)(...) { ... }`.
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

#define NODISCARD __attribute__((warn_unused_result))
#define INLINE static inline __attribute__((always_inline, unused))
#define UNROLL _Pragma("GCC unroll 64")

// Keeps the widest vectors from straddling two cache lines.
#define WORKSPACE_ALIGNMENT 32
#define ALIGNED _Alignas(WORKSPACE_ALIGNMENT)

// WebAssembly modules link no libc, so these stand in for <string.h>.
INLINE void copy_bytes(void *to, const void *from, size_t size) {
  if (size) __builtin_memcpy(to, from, size);
}

INLINE void zero_bytes(void *to, size_t size) { __builtin_memset(to, 0, size); }

// Zeroes a secret even if it is never read again.
INLINE void wipe(void *secret, size_t size) {
  zero_bytes(secret, size);
  __asm__ volatile("" : : "r"(secret) : "memory");
}

// Takes the same time wherever the two differ.
INLINE bool same_bytes(const uint8_t *a, const uint8_t *b, size_t size) {
  uint8_t difference = 0;
  for (size_t i = 0; i < size; i++) difference |= a[i] ^ b[i];
  return difference == 0;
}

INLINE uint32_t load32(const uint8_t *from) {
  uint32_t value;
  copy_bytes(&value, from, sizeof value);
  return value;
}

INLINE uint64_t load64(const uint8_t *from) {
  uint64_t value;
  copy_bytes(&value, from, sizeof value);
  return value;
}

INLINE void store32(uint8_t *to, uint32_t value) { copy_bytes(to, &value, sizeof value); }
INLINE void store64(uint8_t *to, uint64_t value) { copy_bytes(to, &value, sizeof value); }

#endif
