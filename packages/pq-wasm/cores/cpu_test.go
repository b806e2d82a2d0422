package cores

import (
	"bytes"
	"os"
	"regexp"
	"runtime"
	"testing"
)

// In the order of common_cpu.h.
var cpuLevels = []string{"portable", "AVX2", "AVX-512"}

// atEachCPULevel runs a test with each set of kernels that this processor has, the portable one first.
func atEachCPULevel(t *testing.T, test func(*testing.T)) {
	detected := *cpuLevel
	defer func() { *cpuLevel = detected }()
	for *cpuLevel = 0; *cpuLevel <= detected; *cpuLevel++ {
		t.Run(cpuLevels[*cpuLevel], test)
	}
}

func TestAVX2IsUsedWhereLinuxReportsIt(t *testing.T) {
	info, err := os.ReadFile("/proc/cpuinfo")
	if err != nil || runtime.GOARCH != "amd64" {
		t.Skip("this is not Linux on x86-64")
	}
	if reported := regexp.MustCompile(`\bavx2\b.*\bbmi2\b`).Match(info); reported != (*cpuLevel > 0) {
		t.Errorf("the kernels are %s, and Linux's report of AVX2 is %v", cpuLevels[*cpuLevel], reported)
	}
}

func TestKernelsMakeTheSameProofs(t *testing.T) {
	pay := examplePay(exampleBefore, examplePaid, 999)
	portable := map[byte][]byte{}
	atEachCPULevel(t, func(t *testing.T) {
		for seed := range byte(10) {
			proof := mustProve(pay.money().prove(countingSeed(seed), exampleBefore, examplePaid))
			expectRule(t, "the proof", pay.Verify(proof), nil)
			if *cpuLevel == 0 {
				portable[seed] = proof
			} else if !bytes.Equal(proof, portable[seed]) {
				t.Errorf("the proof of seed %d differs from the portable one", seed)
			}
		}
	})
}
