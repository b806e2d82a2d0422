package hss

import (
	"crypto/sha256"
	"encoding/binary"
)

// LMOTS_SHA256_N32_W4, in RFC 8554, section 4.1.
const (
	otsType  = 3
	hashSize = sha256.Size
	chains   = 67
	chainEnd = 15

	otsSignatureSize = 4 + hashSize + chains*hashSize
)

// What follows I and q in a hash's input, where it is not a chain's number. The RFC defines the first four.
const (
	tagPublic     = 0x8080
	tagMessage    = 0x8181
	tagLeaf       = 0x8282
	tagInterior   = 0x8383
	tagIdentifier = 0xfffc
	tagRandomizer = 0xfffd
	tagLeafSeed   = 0xfffe
	tagNextSeed   = 0xffff
)

type (
	hash = [hashSize]byte
	// identifier is the RFC's I, which names a tree.
	identifier [16]byte
)

func (id *identifier) sum(number uint32, tag uint16, parts ...[]byte) (sum hash) {
	digest := sha256.New()
	digest.Write(id[:])
	digest.Write(binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint32(nil, number), tag))
	for _, part := range parts {
		digest.Write(part)
	}
	digest.Sum(sum[:0])
	return sum
}

// walk takes a value from one place in a Winternitz chain to a later one.
func (id *identifier) walk(q uint32, chain uint16, from, to int, value hash) hash {
	var input [16 + 4 + 2 + 1 + hashSize]byte
	copy(input[:], id[:])
	binary.BigEndian.PutUint32(input[16:], q)
	binary.BigEndian.PutUint16(input[20:], chain)
	for step := from; step < to; step++ {
		input[22] = byte(step)
		copy(input[23:], value[:])
		value = sha256.Sum256(input[:])
	}
	return value
}

// derive is the function of appendix A, which has the form of a chain's step 255.
func (id *identifier) derive(q uint32, tag uint16, seed hash) hash {
	return id.walk(q, tag, 0xff, 0x100, seed)
}

// digits says how far along each chain a message's signature lies: its hash and then its checksum (section 4.4).
func (id *identifier) digits(q uint32, randomizer, message []byte) (digits [chains]int) {
	checksum := 0
	for i, pair := range id.sum(q, tagMessage, randomizer, message) {
		digits[2*i], digits[2*i+1] = int(pair>>4), int(pair&15)
		checksum += 2*chainEnd - digits[2*i] - digits[2*i+1]
	}
	digits[64], digits[65], digits[66] = checksum>>8, checksum>>4&15, checksum&15
	return digits
}

// leaf is the node of the one-time key that a seed gives (algorithm 1, and section 5.3).
func (id *identifier) leaf(q uint32, seed hash) hash {
	var ends [chains * hashSize]byte
	for chain := range uint16(chains) {
		end := id.walk(q, chain, 0, chainEnd, id.derive(q, chain, seed))
		copy(ends[chain*hashSize:], end[:])
	}
	return id.leafOfEnds(q, ends[:])
}

// signOnce is algorithm 3.
func (id *identifier) signOnce(q uint32, seed hash, message []byte) []byte {
	randomizer := id.derive(q, tagRandomizer, seed)
	signature := append(binary.BigEndian.AppendUint32(nil, otsType), randomizer[:]...)
	for chain, digit := range id.digits(q, randomizer[:], message) {
		value := id.walk(q, uint16(chain), 0, digit, id.derive(q, uint16(chain), seed))
		signature = append(signature, value[:]...)
	}
	return signature
}

// leafOfSignature is the node of the only key that could have made a signature, given without its type (algorithm 4b).
func (id *identifier) leafOfSignature(q uint32, message, signature []byte) hash {
	randomizer, values := signature[:hashSize], signature[hashSize:]
	var ends [chains * hashSize]byte
	for chain, digit := range id.digits(q, randomizer, message) {
		end := id.walk(q, uint16(chain), digit, chainEnd, hash(values[chain*hashSize:]))
		copy(ends[chain*hashSize:], end[:])
	}
	return id.leafOfEnds(q, ends[:])
}

func (id *identifier) leafOfEnds(q uint32, ends []byte) hash {
	publicKey := id.sum(q, tagPublic, ends)
	return id.sum(leaves+q, tagLeaf, publicKey[:])
}
