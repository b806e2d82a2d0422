package cores

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha3"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"
	"testing"
)

func labelledStream(label string) *sha3.SHAKE {
	stream := sha3.NewSHAKE256()
	stream.Write(append(binary.LittleEndian.AppendUint32([]byte("rainforest-proof-v1"), uint32(len(label))), label...))
	return stream
}

// exampleLWE is the statement behind the known answer of docs/specifications/proofs.md, when size is 64.
func exampleLWE(size int) (LWEStatement, []int32) {
	const q, p = 1<<40 - 195, 3329
	entries, smalls := labelledStream("example-a"), labelledStream("example-s")
	draw := func(stream *sha3.SHAKE, width int, limit uint64) uint64 {
		for {
			var word [8]byte
			stream.Read(word[:width])
			if value := binary.LittleEndian.Uint64(word[:]); value < limit {
				return value
			}
		}
	}
	short := make([]int32, 2*size)
	for i := range short {
		short[i] = int32(draw(smalls, 1, 255)%5) - 2
	}
	statement := LWEStatement{Label: "example", Modulus: p, SecretBound: 2, ErrorBound: 2}
	for _, total := range short[size:] {
		row := make([]uint32, size)
		for j := range row {
			row[j] = uint32(draw(entries, 5, q) % p)
			total += int32(row[j]) * short[j]
		}
		statement.Matrix = append(statement.Matrix, row)
		statement.Target = append(statement.Target, uint32((total%p+p)%p))
	}
	return statement, short[:size]
}

// x^3 + x + 5 = 35.
var exampleCubic = claimStatement{4, []byte("example"), encodeWords([]uint32{
	701, 1, 3, 3, 35,
	1, 2, 1, 1, 2, 1, 1, 3, 1,
	1, 3, 1, 1, 2, 1, 1, 4, 1,
	3, 0, 5, 2, 1, 4, 1, 1, 0, 1, 1, 1, 1,
})}

func TestClaimKnownAnswers(t *testing.T) { atEachCPULevel(t, claimKnownAnswers) }

func claimKnownAnswers(t *testing.T) {
	lwe, secret := exampleLWE(64)
	for want, claim := range map[string][]byte{
		"084d9750106eceeca0ff4e20e40ca06c": mustProve(lwe.encode().prove(encodeWords(secret), bytes.Repeat([]byte{0x25}, 32))),
		"34e26e9bf1835ed884a73613358041a2": mustProve(exampleCubic.prove(encodeWords([]uint32{3, 9, 27}), bytes.Repeat([]byte{0x31}, 32))),
	} {
		statement, proof, _ := splitClaim(claim)
		if got := hex.EncodeToString(sha3.SumSHAKE256(proof, 16)); got != want {
			t.Errorf("fingerprint %s, want %s", got, want)
		}
		wantHash := sha256.Sum256(claim[:2+4+len(statement.label)+4+len(statement.encoded)])
		if hash, valid, err := VerifyClaim(claim); !valid || err != nil || !bytes.Equal(hash, wantHash[:]) {
			t.Errorf("got %x, %v, %v for a true claim", hash, valid, err)
		}
	}
}

func TestAProofHoldsForItsOwnStatementOnly(t *testing.T) {
	good, secret := exampleLWE(8)
	claim := mustProve(good.Prove(secret))
	goodHash, _, _ := VerifyClaim(claim)
	_, proof, _ := splitClaim(claim)
	relabelled, moved := good, good
	relabelled.Label = "another"
	moved.Target = slices.Concat([]uint32{(good.Target[0] + 5) % good.Modulus}, good.Target[1:])
	for _, other := range []LWEStatement{relabelled, moved} {
		hash, valid, err := VerifyClaim(other.encode().join(proof))
		if valid || err != nil || len(hash) != sha256.Size || bytes.Equal(hash, goodHash) {
			t.Errorf("got %x, %v, %v for another statement", hash, valid, err)
		}
	}
	_, err := moved.Prove(secret)
	expectRule(t, "a false witness", err, ProofError("witness"))
	_, err = LWEStatement{}.Prove(nil)
	expectRule(t, "no statement", err, ProofError("statement"))
}

func TestMalformedClaimsNameTheirRule(t *testing.T) {
	claim := mustProve(exampleCubic.prove(encodeWords([]uint32{3, 9, 27}), freshRandomness()))
	_, proof, _ := splitClaim(claim)
	withProof := func(parts ...[]byte) []byte { return exampleCubic.join(slices.Concat(parts...)) }
	withWords := func(kind byte, words ...uint32) []byte {
		return claimStatement{kind, nil, encodeWords(words)}.join(proof)
	}
	half := proof[:len(proof)/2]
	for rule, claims := range map[ProofError][][]byte{
		"claim": {nil, {1}, claim[:5], claim[:len(claim)-1], slices.Concat(claim, []byte{0}),
			slices.Concat([]byte{2}, claim[1:]), withWords(1), {1, 3, 255, 255, 255, 255}},
		"label":     {claimStatement{4, make([]byte, 256), exampleCubic.encoded}.join(proof)},
		"statement": {withWords(3), withWords(3, 7, 1, 1, 1, 1, 7, 0), withWords(4, 7, 0, 1, 1, 0, 0, 1<<31)},
		"size":      {withWords(4, 701, 0, 820, 1, 0, 0, 0)},
		"wrap":      {withWords(3, slices.Concat([]uint32{1<<32 - 5, 1, 1024, 2, 2}, slices.Repeat([]uint32{1 << 30}, 1025))...)},
		"length":    {withProof(), withProof(proof, []byte{0})},
		"version":   {withProof([]byte{2}, proof[1:])},
		"kind":      {withProof([]byte{1, 3}, proof[2:])},
		"range":     {withProof(proof[:4000], bytes.Repeat([]byte{255}, 10), proof[4010:])},
		"run":       {withProof(proof[:9000], make([]byte, 40), proof[9040:])},
		"end":       {withProof(proof[:len(proof)-1000], make([]byte, 1000))},
		"padding":   {withProof(proof[:len(proof)-1], []byte{128})},
	} {
		for _, malformed := range claims {
			hash, valid, err := VerifyClaim(malformed)
			expectRule(t, "a malformed claim", err, rule)
			if valid || hash != nil || err == nil || !strings.HasSuffix(err.Error(), "(rule "+string(rule)+")") {
				t.Errorf("%s: got %x, %v, %v", rule, hash, valid, err)
			}
		}
	}
	if _, valid, _ := VerifyClaim(withProof(half, half)); valid {
		t.Error("a proof of two equal halves holds")
	}
}

func BenchmarkVerifyClaim(b *testing.B) {
	statement, secret := exampleLWE(256)
	benchmarkVerify(b, func(claim []byte) error {
		_, _, err := VerifyClaim(claim)
		return err
	}, mustProve(statement.Prove(secret)))
}
