package cores

// #include "proof.h"
import "C"

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const claimVersion = 1

// The rules that make a claim malformed. One that breaks any other is well-formed, and false.
var claimFaults = map[ProofError]string{
	"claim":     "the claim is cut short, has bytes left over, or has an unknown version or kind",
	"label":     "the claim's label is longer than 255 bytes",
	"statement": "the statement has a count or a number out of range, or a row out of order",
	"size":      "the statement needs more than 8,192 bits of witness, or 4,198,420 bytes",
	"wrap":      "an equation of the statement has terms so large that it could wrap around",
	"length":    "the proof has the wrong length for its statement",
	"version":   "the proof has an unknown version",
	"kind":      "the proof is for another kind of statement",
	"range":     "the proof has a coefficient out of range",
	"run":       "the proof has a response too large to read",
	"end":       "the proof's responses are cut short",
	"padding":   "the proof's padding is not zero",
}

type malformedClaim struct{ rule ProofError }

func (e malformedClaim) Error() string {
	return fmt.Sprintf("%s (rule %s)", claimFaults[e.rule], string(e.rule))
}

func (e malformedClaim) Unwrap() error { return e.rule }

// VerifyClaim checks an LWE or R1CS statement against the proof that comes with it (docs/specifications/proofs.md, "Claims").
// An error says how the claim is malformed, and wraps a ProofError. Otherwise the statement's hash is returned,
// whether or not the proof holds.
func VerifyClaim(claim []byte) (statementHash []byte, valid bool, err error) {
	statement, proof, err := splitClaim(claim)
	if err == nil {
		err = statement.verify(proof)
	}
	var rule ProofError
	if errors.As(err, &rule) && claimFaults[rule] != "" {
		return nil, false, malformedClaim{rule}
	}
	hash := sha256.Sum256(claim[:len(claim)-len(proof)-4])
	return hash[:], err == nil, nil
}

// An LWEStatement says that Target = Matrix s + e modulo Modulus, for an s and an e within their bounds.
// The Matrix is a list of rows.
type LWEStatement struct {
	Label                            string
	Modulus, SecretBound, ErrorBound uint32
	Matrix                           [][]uint32
	Target                           []uint32
}

// Prove returns a claim of s, or a ProofError: "witness" if the secret does not bear s out.
func (s LWEStatement) Prove(secret []int32) ([]byte, error) {
	if len(s.Matrix) == 0 || slices.ContainsFunc(s.Matrix, func(row []uint32) bool { return len(row) != len(s.Matrix[0]) }) {
		return nil, ProofError("statement")
	}
	return s.encode().prove(encodeWords(secret), freshRandomness())
}

func (s LWEStatement) encode() claimStatement {
	header := []uint32{s.Modulus, uint32(len(s.Matrix)), uint32(len(s.Matrix[0])), s.SecretBound, s.ErrorBound}
	words := slices.Concat(header, slices.Concat(s.Matrix...), s.Target)
	return claimStatement{C.PROOF_KIND_LWE, []byte(s.Label), encodeWords(words)}
}

func encodeWords[Word int32 | uint32](words []Word) []byte {
	encoded := make([]byte, 0, 4*len(words))
	for _, word := range words {
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(word))
	}
	return encoded
}

type claimStatement struct {
	kind           byte
	label, encoded []byte
}

func splitClaim(claim []byte) (statement claimStatement, proof []byte, err error) {
	const refusal = ProofError("claim")
	if len(claim) < 2 || claim[0] != claimVersion {
		return statement, nil, refusal
	}
	statement.kind = claim[1]
	rest := claim[2:]
	for _, field := range []*[]byte{&statement.label, &statement.encoded, &proof} {
		if len(rest) < 4 || uint64(binary.LittleEndian.Uint32(rest)) > uint64(len(rest)-4) {
			return statement, nil, refusal
		}
		end := 4 + int(binary.LittleEndian.Uint32(rest))
		*field, rest = rest[4:end], rest[end:]
	}
	if len(rest) > 0 {
		return statement, nil, refusal
	}
	return statement, proof, nil
}

func (s claimStatement) join(proof []byte) []byte {
	claim := []byte{claimVersion, s.kind}
	for _, field := range [][]byte{s.label, s.encoded, proof} {
		claim = append(binary.LittleEndian.AppendUint32(claim, uint32(len(field))), field...)
	}
	return claim
}

func (s claimStatement) verify(proof []byte) error {
	initProofs()
	workspace := proofWorkspaces.Get().(*[]byte)
	defer proofWorkspaces.Put(workspace)
	return proofError(C.proof_verify_claim(C.uint8_t(s.kind), pointer(s.label), length(s.label),
		pointer(s.encoded), length(s.encoded), pointer(proof), length(proof), pointer(*workspace)))
}

// prove wipes its arguments.
func (s claimStatement) prove(witness, randomness []byte) ([]byte, error) {
	initProofs()
	workspace := proofWorkspaces.Get().(*[]byte)
	defer func() {
		clear(witness)
		clear(randomness)
		clear(*workspace)
		proofWorkspaces.Put(workspace)
	}()
	counts := make([]byte, C.PROOF_COUNTS_BYTES)
	if err := proofError(C.proof_measure_claim(pointer(counts), C.uint8_t(s.kind), pointer(s.label), length(s.label),
		pointer(s.encoded), length(s.encoded), pointer(*workspace))); err != nil {
		return nil, err
	}
	proof := make([]byte, binary.LittleEndian.Uint32(counts))
	if err := proofError(C.proof_prove_claim(pointer(proof), C.uint8_t(s.kind), pointer(s.label), length(s.label),
		pointer(s.encoded), length(s.encoded), pointer(witness), length(witness),
		pointer(randomness), length(randomness), pointer(*workspace))); err != nil {
		return nil, err
	}
	return s.join(proof), nil
}
