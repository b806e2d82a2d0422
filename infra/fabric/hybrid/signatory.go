package hybrid

import (
	"crypto/ecdsa"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/x509"
	"encoding/asn1"
	"errors"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
)

// A Signatory has the keys of one certificate, classical or hybrid. It does not say whether anyone trusts that.
type Signatory struct {
	classical   *ecdsa.PublicKey
	alternative *mldsa65.PublicKey
}

func SignatoryOf(certificate *x509.Certificate) (*Signatory, error) {
	classical, ok := certificate.PublicKey.(*ecdsa.PublicKey)
	if !ok {
		return nil, errors.New("its key is not for ECDSA")
	}
	alternative, err := AlternativeKey(certificate)
	if err != nil {
		return nil, err
	}
	return &Signatory{classical, alternative}, nil
}

// HasSigned needs no provider, and so no channel's configuration.
func (s *Signatory) HasSigned(message, signature []byte) bool {
	var first asn1.RawValue
	second, err := asn1.Unmarshal(signature, &first)
	short := sha256.Sum256(message)
	if err != nil || !ecdsa.VerifyASN1(s.classical, short[:], first.FullBytes) {
		return false
	}
	if s.alternative == nil {
		return len(second) == 0
	}
	long := sha512.Sum384(message)
	return len(second) == mldsa65.SignatureSize && mldsa65.Verify(s.alternative, labelled(long[:]), nil, second)
}
