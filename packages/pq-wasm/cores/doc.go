// Package cores is the native build of Rainforest's lattice cryptography, for the chaincode and the answerer. Clients run
// the same C as WebAssembly. docs/specifications specifies the constructions, and README.md states
// the conventions of the C.
//
// Every function but an [Answerer]'s may be called from many goroutines at once, leaves its arguments as they were, and
// reports a refusal as one of the package's error values.
package cores

// #cgo CFLAGS: -O3 -std=c11
// #cgo amd64 CFLAGS: -msse4.2
// #include "common_cpu.h"
import "C"

import (
	"sync"
	"unsafe"
)

const workspaceAlignment = C.WORKSPACE_ALIGNMENT

// Tests lower this, to reach the kernels of older processors.
var cpuLevel = &C.common_cpu_level

// newWorkspace returns size zeroed bytes, aligned for vectors. Clear one that has held a secret.
func newWorkspace(size C.size_t) []byte {
	padded := make([]byte, int(size)+workspaceAlignment-1)
	skip := -uintptr(unsafe.Pointer(unsafe.SliceData(padded))) % workspaceAlignment
	return padded[skip:][:size]
}

// workspacePool holds *[]byte. Clear one that has held a secret before putting it back.
func workspacePool(size C.size_t) *sync.Pool {
	return &sync.Pool{New: func() any {
		workspace := newWorkspace(size)
		return &workspace
	}}
}

// pointer lends data to C for one call. It may be nil when data is empty.
func pointer(data []byte) *C.uint8_t { return (*C.uint8_t)(unsafe.SliceData(data)) }

func length(data []byte) C.size_t { return C.size_t(len(data)) }
