// Package services is for integrators: their API keys, the claims whose signatures and proofs the enclave verifies,
// and the TDUE ciphertexts that it updates for them. No other subject depends on it.
package services

import (
	"crypto/sha256"
	"fmt"

	"rainforest/chaincode/library/core"
)

const apiKeyList core.List = "api-keys"

func claimKey(signature []byte) string { return fmt.Sprintf("claim/%x", sha256.Sum256(signature)) }
func cipherKey(id []byte) string       { return fmt.Sprintf("cipher/%x", id) }
func cipherBytesKey(id []byte) string  { return fmt.Sprintf("cipher/%x/ciphertext", id) }
