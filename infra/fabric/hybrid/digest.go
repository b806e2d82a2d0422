package hybrid

import (
	"crypto/sha256"
	"crypto/sha512"
	"encoding/binary"
	"errors"
	"hash"
	"sync/atomic"
	"weak"

	"github.com/hyperledger/fabric-lib-go/bccsp"
)

const (
	label      = "rainforest/fabric/v1/signature"
	bothHashes = sha256.Size + sha512.Size384
	largeBytes = 64 << 10
)

// hasher gives ML-DSA 384 bits of each message. Fabric hands a signer only a digest, and asks for that just as it asks
// for any other SHA-256. So the result is the SHA-256, with the SHA-384 behind it in the slice's spare capacity.
type hasher struct {
	// Set by the first hybrid key, so that a classical network does not hash twice.
	isNeeded atomic.Bool
	// A peer verifies each proposal three times or more.
	lastLarge atomic.Pointer[hashed]
}

// hashed knows a message by its place in memory too, since SHA-256 alone must not stand in for SHA-384.
type hashed struct {
	start weak.Pointer[byte]
	short [sha256.Size]byte
	long  [sha512.Size384]byte
}

func (h *hasher) Hash(message []byte, _ bccsp.HashOpts) ([]byte, error) {
	short := sha256.Sum256(message)
	if !h.isNeeded.Load() {
		return short[:], nil
	}
	long := h.long(message, short)
	both := append(append(make([]byte, 0, bothHashes), short[:]...), long[:]...)
	return both[:sha256.Size], nil
}

func (h *hasher) long(message []byte, short [sha256.Size]byte) [sha512.Size384]byte {
	if len(message) < largeBytes {
		return sha512.Sum384(message)
	}
	last := h.lastLarge.Load()
	if last == nil || last.start.Value() != &message[0] || last.short != short {
		last = &hashed{weak.Make(&message[0]), short, sha512.Sum384(message)}
		h.lastLarge.Store(last)
	}
	return last.long
}

func (*hasher) GetHash(bccsp.HashOpts) (hash.Hash, error) { return sha256.New(), nil }

// signedFor returns what ML-DSA signs: the label and the SHA-384, each after its length.
func signedFor(digest []byte) ([]byte, error) {
	if len(digest) != sha256.Size || cap(digest) != bothHashes {
		return nil, errors.New("the digest has no SHA-384 for ML-DSA")
	}
	return labelled(digest[sha256.Size:bothHashes]), nil
}

func labelled(long []byte) (signed []byte) {
	for _, field := range [][]byte{[]byte(label), long} {
		signed = append(binary.LittleEndian.AppendUint32(signed, uint32(len(field))), field...)
	}
	return signed
}
