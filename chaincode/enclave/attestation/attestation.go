// Package attestation is the seam between the protocol and trusted hardware. Its only
// implementation is [Simulation], which proves nothing.
package attestation

import "rainforest/chaincode/gen/enclavepb"

// Attester is the platform on which an enclave runs.
type Attester interface {
	// Evidence shows that the running code chose reportData.
	Evidence(reportData []byte) (*enclavepb.Evidence, error)
	// SealingKey returns 32 bytes that only this enclave can get, the same at each start.
	SealingKey() ([]byte, error)
}

// Verifier checks one kind of evidence.
type Verifier interface {
	// Verify returns the measurement of the code that chose reportData.
	Verify(evidence *enclavepb.Evidence, reportData []byte) (measurement []byte, err error)
}
