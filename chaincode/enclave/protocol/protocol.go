// Package protocol holds what the enclave and the registry must compute alike: the inputs of
// signatures and derivations, key ids, and signature checks. It knows nothing of Fabric.
package protocol

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
)

// Version is the format version of every message, file and ledger value of the protocol.
const Version = 1

// MLDSA65 is the algorithm of enclaves and governors. A request may bear others.
const MLDSA65 = enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_65

const labelPrefix = "rainforest/enclave/v1/"

// Scope names one chaincode on one channel.
type Scope struct {
	Channel   string
	Chaincode string
}

// Fields returns an input to a signature, hash or derivation that holds for one purpose in this scope.
func (s Scope) Fields(purpose string, parts ...[]byte) []byte {
	scoped := append([][]byte{[]byte(s.Channel), []byte(s.Chaincode)}, parts...)
	return contract.Fields(labelPrefix+purpose, scoped...)
}

// ReportData is what an enclave attests and signs of its encoded claims.
func (s Scope) ReportData(claims []byte) []byte { return Hash(s.Fields("claims", claims)) }

// Admission is what each governor signs to admit a further enclave with these encoded claims.
func (s Scope) Admission(claims []byte) []byte { return s.Fields("admission", Hash(claims)) }

// Transfer is what an enclave signs when it sends the master secret to another.
func (s Scope) Transfer(transfer *enclavepb.Transfer) []byte {
	return s.Fields("transfer", transfer.RecipientId, transfer.KemCiphertext, transfer.BoxedSecret)
}

// IsOwn reports whether a message has one of this protocol's labels.
func IsOwn(message []byte) bool {
	const lengthSize = 4
	return len(message) >= lengthSize && bytes.HasPrefix(message[lengthSize:], []byte(labelPrefix))
}

// KeyID returns the 32 bytes by which the ledger knows an ML-DSA-65 public key.
func KeyID(publicKey []byte) []byte { return KeyIDUnder(MLDSA65, publicKey) }

// KeyIDUnder is [KeyID] for any algorithm.
func KeyIDUnder(algorithm enclavepb.SignatureAlgorithm, publicKey []byte) []byte {
	return Hash(contract.Fields(labelPrefix+"key-id", binary.LittleEndian.AppendUint32(nil, uint32(algorithm)), publicKey))
}

// Hash is SHA-256.
func Hash(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

// Must returns a value whose error only a bug can cause, such as a key of the wrong constant length.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
