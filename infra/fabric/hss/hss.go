// Package hss makes and checks the hash-based signatures of RFC 8554, with two levels of LMS_SHA256_M32_H10 and
// LMOTS_SHA256_N32_W4. The one-time keys come from a chain of seeds, as in CMSS, so a private key cannot sign under
// an index that it has passed. docs/specifications/checkpoint-format.md specifies that chain.
//
// Signing changes the key. Store it before the signature goes anywhere, and never sign with two copies of it.
package hss

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	// Uses is how many signatures a key can make.
	Uses = leaves * leaves

	PublicKeySize  = 4 + treeKeySize
	SignatureSize  = 4 + treeSignatureSize + treeKeySize + treeSignatureSize
	PrivateKeySize = 2*treeStateSize + treeSignatureSize

	levels = 2
)

var (
	ErrUsedUp     = errors.New("the key has made all its signatures")
	ErrInvalidKey = errors.New("not a private key")
)

// A PrivateKey is not safe for concurrent use.
type PrivateKey struct {
	upper, lower tree
	// voucher is the upper tree's signature of the lower one's public key.
	voucher []byte
}

func GenerateKey() *PrivateKey {
	var upper, lower hash
	rand.Read(upper[:])
	rand.Read(lower[:])
	key := new(PrivateKey)
	key.upper.grow(upper)
	key.growLower(lower)
	return key
}

func (k *PrivateKey) growLower(seed hash) {
	k.lower.grow(seed)
	k.voucher = k.upper.sign(k.lower.publicKey())
}

// PublicKey is in the form of section 6.1.
func (k *PrivateKey) PublicKey() []byte {
	return append(binary.BigEndian.AppendUint32(nil, levels), k.upper.publicKey()...)
}

// Sign follows section 6.2. Every 1,024th call grows a lower tree, from the seed at which the last one ended.
func (k *PrivateKey) Sign(message []byte) ([]byte, error) {
	if k.lower.next == leaves {
		if k.upper.next == leaves {
			return nil, ErrUsedUp
		}
		k.growLower(k.lower.seed)
	}
	vouchers := binary.BigEndian.AppendUint32(nil, levels-1)
	return slices.Concat(vouchers, k.voucher, k.lower.publicKey(), k.lower.sign(message)), nil
}

// Verify follows section 6.3, for this package's parameters alone. The index counts a key's signatures from 0.
func Verify(publicKey, message, signature []byte) (index int, ok bool) {
	if len(publicKey) != PublicKeySize || binary.BigEndian.Uint32(publicKey) != levels ||
		len(signature) != SignatureSize || binary.BigEndian.Uint32(signature) != levels-1 {
		return 0, false
	}
	voucher, rest := signature[4:4+treeSignatureSize], signature[4+treeSignatureSize:]
	lowerKey := rest[:treeKeySize]
	upper, isVouchedFor := verifyInTree(publicKey[4:], lowerKey, voucher)
	lower, isSigned := verifyInTree(lowerKey, message, rest[treeKeySize:])
	return int(upper*leaves + lower), isVouchedFor && isSigned
}

// Bytes is the key as it is now, in PrivateKeySize bytes.
func (k *PrivateKey) Bytes() []byte {
	return append(k.lower.appendState(k.upper.appendState(make([]byte, 0, PrivateKeySize))), k.voucher...)
}

// ParsePrivateKey reads what Bytes wrote. It cannot tell a damaged seed, so whoever stores a key adds a checksum.
func ParsePrivateKey(state []byte) (*PrivateKey, error) {
	if len(state) != PrivateKeySize {
		return nil, ErrInvalidKey
	}
	key := &PrivateKey{voucher: slices.Clone(state[2*treeStateSize:])}
	key.upper.readState(state)
	key.lower.readState(state[treeStateSize:])
	if key.upper.next > leaves || key.lower.next > leaves {
		return nil, ErrInvalidKey
	}
	return key, nil
}
