package enclave

import (
	"time"

	"rainforest/chaincode/gen/limits"
)

const mebibyte = 1 << 20

const (
	maxSealedBytes    = int(limits.Max_SEALED_BYTES)
	maxInputBytes     = 16 * mebibyte
	maxBatchSize      = 128
	maxPendingBatches = 8
	maxSigners        = 16
	maxGovernors      = 16
	maxFunctionName   = 64

	// maxEffectBytes keeps a transaction well under the orderer's limit of 10 MB.
	maxEffectBytes = 6 * mebibyte
	// keyBytes is more than a read or a write takes in a block, apart from its value.
	keyBytes = 256

	// maxLifetime bounds how long a relay can hold a request back.
	maxLifetime = 10 * time.Minute
	// maxClockSkew is how far an endorsement's time may be from a peer's.
	maxClockSkew = time.Minute
)
