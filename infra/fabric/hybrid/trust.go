package hybrid

import (
	"crypto/x509"
	"errors"
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
)

// Unit is the organisational unit of an identity that has an ML-DSA key. A channel refuses all others by demanding it.
const Unit = "hybrid"

// IsAuthority tells a hybrid authority's certificate from a classical one's.
func IsAuthority(certificate *x509.Certificate) bool { return certificate.Subject.SerialNumber != "" }

// Check applies every rule for the ML-DSA parts of a certificate, and returns its ML-DSA key if it has one.
// The key of another issuer must have come from Check before, and still be in use.
func Check(certificate *x509.Certificate) (*mldsa65.PublicKey, error) {
	key, err := AlternativeKey(certificate)
	if err != nil {
		return nil, err
	}
	if IsAuthority(certificate) {
		if key == nil || Pin(key) != certificate.Subject.SerialNumber {
			return nil, errors.New("it lacks the ML-DSA key that its name pins")
		}
		key = authorities.keep(key)
	} else if (key != nil) != slices.Contains(certificate.Subject.OrganizationalUnit, Unit) {
		return nil, errors.New(`it has an ML-DSA key or the unit "` + Unit + `", and not both`)
	}

	pin := certificate.Issuer.SerialNumber
	if pin == "" {
		if key != nil || extension(certificate, altSignatureAlgorithm) != nil || extension(certificate, altSignatureValue) != nil {
			return nil, errors.New("it has ML-DSA parts, but its issuer is classical")
		}
		return nil, nil
	}
	issuer := authorities.find(pin)
	if issuer == nil {
		return nil, errors.New("its issuer's ML-DSA key is unknown")
	}
	return key, checkAlternativeSignature(certificate, issuer)
}

// keyring finds a key by its hash, so an entry grants nothing. It holds one only while something else does, as an MSP
// holds its authorities'. So strangers' certificates neither fill it nor push a key out.
type keyring struct {
	lock sync.Mutex
	keys map[string]weak.Pointer[mldsa65.PublicKey]
}

var authorities = keyring{keys: map[string]weak.Pointer[mldsa65.PublicKey]{}}

func (r *keyring) find(pin string) *mldsa65.PublicKey {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.keys[pin].Value()
}

// keep returns the one copy that all holders of this key share.
func (r *keyring) keep(key *mldsa65.PublicKey) *mldsa65.PublicKey {
	pin := Pin(key)
	r.lock.Lock()
	defer r.lock.Unlock()
	if shared := r.keys[pin].Value(); shared != nil {
		return shared
	}
	r.keys[pin] = weak.Make(key)
	runtime.AddCleanup(key, r.forget, pin)
	return key
}

func (r *keyring) forget(pin string) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.keys[pin].Value() == nil {
		delete(r.keys, pin)
	}
}
