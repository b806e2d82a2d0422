package hybrid

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/asn1"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"github.com/hyperledger/fabric-lib-go/bccsp"
	"github.com/hyperledger/fabric-lib-go/bccsp/factory"
	"github.com/hyperledger/fabric-lib-go/bccsp/sw"
)

// Install makes Fabric's default provider a hybrid one. It must come before all else, since Fabric makes that only once.
func Install(keystore string) error {
	provider, err := NewProvider(keystore)
	if err != nil {
		return err
	}
	if err := factory.InitFactories(nil); err != nil {
		return err
	}
	*factory.GetDefault().(*sw.CSP) = *provider
	return nil
}

// NewProvider signs with the keys in that folder. With none, it only verifies.
func NewProvider(keystore string) (*sw.CSP, error) {
	store := sw.NewDummyKeyStore()
	if keystore != "" {
		files, err := sw.NewFileBasedKeyStore(nil, keystore, true)
		if err != nil {
			return nil, err
		}
		store = keyStore{files, keystore}
	}
	plain, err := sw.NewDefaultSecurityLevelWithKeystore(store)
	if err != nil {
		return nil, err
	}
	provider := plain.(*sw.CSP)
	certificates := reflect.TypeFor[*bccsp.X509PublicKeyImportOpts]()
	digests := &hasher{}
	provider.Hashers[reflect.TypeFor[*bccsp.SHA256Opts]()] = digests
	provider.KeyImporters[certificates] = importer{provider.KeyImporters[certificates], digests}
	provider.Signers[reflect.TypeFor[*privateKey]()] = signer{provider}
	provider.Verifiers[reflect.TypeFor[*publicKey]()] = verifier{provider}
	return provider, nil
}

// publicKey holds both keys of one certificate, so another certificate with the same ECDSA key changes nothing.
// The ML-DSA key stays expanded, and Fabric caches it with the identity.
type publicKey struct {
	bccsp.Key
	alternative *mldsa65.PublicKey
}

// SKI names both keys. It is how Fabric asks for the private ones.
func (k *publicKey) SKI() []byte { return slices.Concat(k.Key.SKI(), []byte(Pin(k.alternative))) }

type privateKey struct {
	bccsp.Key
	alternative *mldsa65.PrivateKey
}

type keyStore struct {
	bccsp.KeyStore
	folder string
}

func (s keyStore) GetKey(ski []byte) (bccsp.Key, error) {
	if len(ski) <= sha256.Size {
		return s.KeyStore.GetKey(ski)
	}
	classical, err := s.KeyStore.GetKey(ski[:sha256.Size])
	if err != nil {
		return nil, err
	}
	path := filepath.Join(s.folder, KeyFile)
	alternative, err := ReadKey(path)
	if err != nil {
		return nil, err
	}
	if Pin(PublicOf(alternative)) != string(ski[sha256.Size:]) {
		return nil, fmt.Errorf("%s is not the key in the certificate", path)
	}
	return &privateKey{classical, alternative}, nil
}

// importer sees every certificate that an MSP makes an identity of, its authorities' first.
type importer struct {
	classical sw.KeyImporter
	digests   *hasher
}

func (i importer) KeyImport(raw any, options bccsp.KeyImportOpts) (bccsp.Key, error) {
	classical, err := i.classical.KeyImport(raw, options)
	if err != nil {
		return nil, err
	}
	certificate := raw.(*x509.Certificate)
	alternative, err := Check(certificate)
	if err != nil {
		return nil, fmt.Errorf("the certificate of %q is refused: %w", certificate.Subject.CommonName, err)
	}
	if alternative == nil {
		return classical, nil
	}
	i.digests.isNeeded.Store(true)
	return &publicKey{classical, alternative}, nil
}

// signer appends the ML-DSA signature to the ECDSA one.
type signer struct{ classical bccsp.BCCSP }

func (s signer) Sign(key bccsp.Key, digest []byte, options bccsp.SignerOpts) ([]byte, error) {
	keys := key.(*privateKey)
	signed, err := signedFor(digest)
	if err != nil {
		return nil, err
	}
	first, err := s.classical.Sign(keys.Key, digest, options)
	if err != nil {
		return nil, err
	}
	second, err := sign(keys.alternative, signed)
	return slices.Concat(first, second), err
}

type verifier struct{ classical bccsp.BCCSP }

func (v verifier) Verify(key bccsp.Key, signature, digest []byte, options bccsp.SignerOpts) (bool, error) {
	keys := key.(*publicKey)
	signed, err := signedFor(digest)
	if err != nil {
		return false, err
	}
	var first asn1.RawValue
	second, err := asn1.Unmarshal(signature, &first)
	if err != nil || len(second) != mldsa65.SignatureSize {
		return false, errors.New("a hybrid identity's signature needs both an ECDSA and an ML-DSA half")
	}
	if valid, err := v.classical.Verify(keys.Key, first.FullBytes, digest, options); !valid || err != nil {
		return false, err
	}
	return mldsa65.Verify(keys.alternative, signed, nil, second), nil
}
