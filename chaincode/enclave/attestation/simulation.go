package attestation

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/durable"
)

// Simulated is the kind of evidence that anyone can make.
const Simulated = "simulated"

const sealingKeySize = 32

// Simulation is an [Attester] with no hardware behind it: its sealing key is a file.
type Simulation struct {
	// Directory holds the sealing key, which therefore outlives an upgrade and moves with the data.
	Directory   string
	Measurement [sha256.Size]byte
}

// Simulate measures the running program as the SHA-256 of its file.
func Simulate(directory string) (Simulation, error) {
	path, err := os.Executable()
	if err != nil {
		return Simulation{}, err
	}
	program, err := os.Open(path)
	if err != nil {
		return Simulation{}, err
	}
	defer program.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, program); err != nil {
		return Simulation{}, err
	}
	return Simulation{Directory: directory, Measurement: [sha256.Size]byte(hash.Sum(nil))}, nil
}

// Evidence is the measurement, then the report data, with no signature.
func (s Simulation) Evidence(reportData []byte) (*enclavepb.Evidence, error) {
	return &enclavepb.Evidence{Kind: Simulated, Body: slices.Concat(s.Measurement[:], reportData)}, nil
}

// SealingKey makes the key on first use.
func (s Simulation) SealingKey() ([]byte, error) {
	path := filepath.Join(s.Directory, "sealing-key")
	stored, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		stored = make([]byte, 1+sealingKeySize)
		stored[0] = protocol.Version
		rand.Read(stored[1:])
		err = durable.WriteFile(path, stored)
	}
	if err != nil {
		return nil, err
	}
	if len(stored) != 1+sealingKeySize || stored[0] != protocol.Version {
		return nil, fmt.Errorf("the sealing key in %s is damaged; restore it from a backup", path)
	}
	return stored[1:], nil
}

// SimulationVerifier is the [Verifier] that believes a [Simulation].
type SimulationVerifier struct{}

// Verify checks only that the evidence speaks of this report data.
func (SimulationVerifier) Verify(evidence *enclavepb.Evidence, reportData []byte) ([]byte, error) {
	measurement, matches := bytes.CutSuffix(evidence.GetBody(), reportData)
	if !matches || len(measurement) != sha256.Size {
		return nil, errors.New("it was made for other claims")
	}
	return measurement, nil
}
