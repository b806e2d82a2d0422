package hybrid

import (
	"crypto/sha256"
	"crypto/sha512"
	"encoding/binary"
	"errors"
	"hash"
	"sync/atomic"

	"github.com/hyperledger/fabric/bccsp"
)

const (
	label      = "rainforest/fabric/v1/signature"
	bothHashes = sha256.Size + sha512.Size384
)

// hasher gives ML-DSA 384 bits of each message. Fabric hands a signer only a digest, and asks for that just as it asks
// for any other SHA-256. So the result is the SHA-256, with the SHA-384 behind it in the slice's spare capacity.
type hasher struct {
	// Set by the first hybrid key, so that a classical network does not hash twice.
	isNeeded atomic.Bool
}

func (h *hasher) Hash(message []byte, _ bccsp.HashOpts) ([]byte, error) {
	short := sha256.Sum256(message)
	if !h.isNeeded.Load() {
		return short[:], nil
	}
	long := sha512.Sum384(message)
	both := append(append(make([]byte, 0, bothHashes), short[:]...), long[:]...)
	return both[:sha256.Size], nil
}

func (*hasher) GetHash(bccsp.HashOpts) (hash.Hash, error) { return sha256.New(), nil }

// signedFor returns what ML-DSA signs: the label and the SHA-384, each after its length.
func signedFor(digest []byte) ([]byte, error) {
	if len(digest) != sha256.Size || cap(digest) != bothHashes {
		return nil, errors.New("the digest has no SHA-384 for ML-DSA")
	}
	var signed []byte
	for _, field := range [][]byte{[]byte(label), digest[sha256.Size:bothHashes]} {
		signed = append(binary.LittleEndian.AppendUint32(signed, uint32(len(field))), field...)
	}
	return signed, nil
}
