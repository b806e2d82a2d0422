package protocol

import (
	"sync"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
)

// An expanded key takes 36 KB, and expanding it costs more than a verification.
const maxExpandedKeys = 256

var expanded = struct {
	sync.Mutex
	keys map[string]*mldsa65.PublicKey
}{keys: map[string]*mldsa65.PublicKey{}}

// Verify reports whether an ML-DSA-65 key signed the message. A malformed key signed nothing.
func Verify(publicKey, message, signature []byte) bool {
	key := expand(publicKey)
	return key != nil && mldsa65.Verify(key, message, nil, signature)
}

func expand(publicKey []byte) *mldsa65.PublicKey {
	expanded.Lock()
	defer expanded.Unlock()
	if key, known := expanded.keys[string(publicKey)]; known {
		return key
	}
	key := new(mldsa65.PublicKey)
	if key.UnmarshalBinary(publicKey) != nil {
		return nil
	}
	if len(expanded.keys) == maxExpandedKeys {
		for arbitrary := range expanded.keys {
			delete(expanded.keys, arbitrary)
			break
		}
	}
	expanded.keys[string(publicKey)] = key
	return key
}

// SigningKey is an expanded ML-DSA-65 key pair.
type SigningKey struct {
	Public  []byte
	private *mldsa65.PrivateKey
}

// NewSigningKey derives a key pair.
func NewSigningKey(seed [mldsa65.SeedSize]byte) SigningKey {
	public, private := mldsa65.NewKeyFromSeed(&seed)
	return SigningKey{Public: public.Bytes(), private: private}
}

// Sign returns a signature that is hedged with the system's randomness.
func (k SigningKey) Sign(message []byte) []byte {
	signature := make([]byte, mldsa65.SignatureSize)
	return Must(signature, mldsa65.SignTo(k.private, message, nil, true, signature))
}

// SignRepeatably returns the same signature for the same message.
func (k SigningKey) SignRepeatably(message []byte) []byte {
	signature := make([]byte, mldsa65.SignatureSize)
	return Must(signature, mldsa65.SignTo(k.private, message, nil, false, signature))
}
