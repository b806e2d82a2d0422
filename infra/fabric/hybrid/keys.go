// Package hybrid makes Fabric sign with ECDSA and ML-DSA-65 together, and demand both. docs/specifications/hybrid.md specifies it.
//
// [Install] wraps Fabric's cryptographic provider, which knows nothing of channels. Trust still follows a channel's
// configuration, because a hybrid authority's name holds the hash of its ML-DSA key: Fabric checks that a certificate's
// issuer is a name that the channel lists, and this package that the key in that name has signed.
package hybrid

import (
	"bytes"
	"crypto/sha512"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"os"

	"github.com/cloudflare/circl/pki"
	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
)

// KeyFile is the name of an ML-DSA private key, which lies beside the ECDSA one.
const KeyFile = "ml-dsa.key"

// Pin is the serialNumber attribute in the name of the authority that has this key. It fills the 64 characters allowed.
func Pin(key *mldsa65.PublicKey) string {
	hash := sha512.Sum384(key.Bytes())
	return base64.StdEncoding.EncodeToString(hash[:])
}

// PublicOf returns a private key's other half.
func PublicOf(key *mldsa65.PrivateKey) *mldsa65.PublicKey { return key.Public().(*mldsa65.PublicKey) }

// NewKey returns the text of a key file: PKCS#8 in PEM, holding the seed (RFC 9881).
func NewKey() ([]byte, error) {
	_, key, err := mldsa65.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	der, err := pki.MarshalPKIXPrivateKey(key)
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}), err
}

// ReadKey takes only what NewKey writes. No error quotes the file.
func ReadKey(path string) (*mldsa65.PrivateKey, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if block, _ := pem.Decode(text); block != nil {
		parsed, _ := pki.UnmarshalPKIXPrivateKey(block.Bytes)
		if key, ok := parsed.(*mldsa65.PrivateKey); ok {
			if der, err := pki.MarshalPKIXPrivateKey(key); err == nil && bytes.Equal(der, block.Bytes) {
				return key, nil
			}
		}
	}
	return nil, fmt.Errorf("%s is not an ML-DSA-65 private key in seed form", path)
}

func parsePublicKey(der []byte) (*mldsa65.PublicKey, error) {
	parsed, err := pki.UnmarshalPKIXPublicKey(der)
	if key, ok := parsed.(*mldsa65.PublicKey); ok && err == nil {
		// The parser lets parameters and unused bits pass.
		if canonical, err := pki.MarshalPKIXPublicKey(key); err == nil && bytes.Equal(canonical, der) {
			return key, nil
		}
	}
	return nil, errors.New("its subjectAltPublicKeyInfo is not an ML-DSA-65 public key")
}

// sign is hedged with the system's randomness, and has the empty context.
func sign(key *mldsa65.PrivateKey, message []byte) ([]byte, error) {
	signature := make([]byte, mldsa65.SignatureSize)
	return signature, mldsa65.SignTo(key, message, nil, true, signature)
}
