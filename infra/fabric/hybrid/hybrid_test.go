package hybrid

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/pem"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cloudflare/circl/pki"
	"github.com/cloudflare/circl/sign/mldsa/mldsa44"
	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"github.com/hyperledger/fabric-lib-go/bccsp/utils"
	protos "github.com/hyperledger/fabric-protos-go-apiv2/msp"
	"github.com/hyperledger/fabric/internal/cryptogen/csp"
	"github.com/hyperledger/fabric/msp"
	"github.com/hyperledger/fabric/msp/cache"
	"github.com/hyperledger/fabric/protoutil"
)

var message = []byte("a block's header")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pemOf(der []byte) []byte { return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}) }

func templateFor(name pkix.Name, key *ecdsa.PrivateKey) x509.Certificate {
	return x509.Certificate{
		Subject: name, PublicKey: key.Public(),
		NotBefore: time.Now().Add(-time.Minute), NotAfter: time.Now().Add(time.Hour),
	}
}

func newIssuer(isHybrid bool) Issuer {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := templateFor(pkix.Name{CommonName: "ca"}, key)
	template.IsCA, template.BasicConstraintsValid, template.KeyUsage = true, true, x509.KeyUsageCertSign
	issuer := Issuer{Certificate: &template, Classical: key}
	var public *mldsa65.PublicKey
	if isHybrid {
		public, issuer.Alternative, _ = mldsa65.GenerateKey(nil)
		template.Subject.SerialNumber = Pin(public)
	}
	issuer.Certificate = must(x509.ParseCertificate(must(issuer.Issue(template, public))))
	return issuer
}

type member struct {
	keystore    string
	classical   *ecdsa.PrivateKey
	alternative *mldsa65.PublicKey
}

func newMember(t *testing.T) member {
	folder := t.TempDir()
	path := filepath.Join(folder, KeyFile)
	must(0, os.WriteFile(path, must(NewKey()), 0o600))
	return member{folder, must(csp.GeneratePrivateKey(folder, "ecdsa")).(*ecdsa.PrivateKey), PublicOf(must(ReadKey(path)))}
}

func (m member) template(units ...string) x509.Certificate {
	return templateFor(pkix.Name{CommonName: "peer", OrganizationalUnit: append(units, "peer")}, m.classical)
}

func (m member) hybridFrom(issuer Issuer) []byte {
	return must(issuer.Issue(m.template(Unit), m.alternative))
}

func (m member) signClassically() []byte {
	digest := sha256.Sum256(message)
	return must((&csp.ECDSASigner{PrivateKey: m.classical}).Sign(rand.Reader, digest[:], nil))
}

func (m member) sign(issuer Issuer, certificate []byte) []byte {
	config := trusting(issuer)
	config.SigningIdentity = &protos.SigningIdentityInfo{PublicSigner: pemOf(certificate)}
	return must(must(must(newMSP(config, m.keystore)).GetDefaultSigningIdentity()).Sign(message))
}

func trusting(issuers ...Issuer) *protos.FabricMSPConfig {
	role := func(name string) *protos.FabricOUIdentifier {
		return &protos.FabricOUIdentifier{OrganizationalUnitIdentifier: name}
	}
	config := &protos.FabricMSPConfig{
		Name:          "org1",
		FabricNodeOus: &protos.FabricNodeOUs{Enable: true, PeerOuIdentifier: role("peer"), AdminOuIdentifier: role("admin")},
	}
	for _, issuer := range issuers {
		config.RootCerts = append(config.RootCerts, pemOf(issuer.Certificate.Raw))
	}
	return config
}

func demandingKeys(issuer Issuer) *protos.FabricMSPConfig {
	config := trusting(issuer)
	config.OrganizationalUnitIdentifiers = []*protos.FabricOUIdentifier{{Certificate: config.RootCerts[0], OrganizationalUnitIdentifier: Unit}}
	return config
}

// newMSP is Fabric's own, behind its cache, as a channel has it.
func newMSP(config *protos.FabricMSPConfig, keystore string) (msp.MSP, error) {
	options := &msp.BCCSPNewOpts{NewBaseOpts: msp.NewBaseOpts{Version: msp.MSPv1_4_3}}
	made := must(cache.New(must(msp.New(options, must(NewProvider(keystore))))))
	return made, made.Setup(&protos.MSPConfig{Config: protoutil.MarshalOrPanic(config)})
}

func verify(channel msp.MSP, certificate, signature []byte) error {
	identity, err := channel.DeserializeIdentity(must(msp.NewSerializedIdentity("org1", pemOf(certificate))))
	if err != nil {
		return err
	}
	if err := identity.Validate(); err != nil {
		return err
	}
	return identity.Verify(message, signature)
}

func requireRefusal(t *testing.T, what string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: got %v, and want %q", what, err, cause)
	}
}

func TestBothHalvesMustVerify(t *testing.T) {
	issuer, peer, other := newIssuer(true), newMember(t), newMember(t)
	channel := must(newMSP(demandingKeys(issuer), ""))
	certificate := peer.hybridFrom(issuer)
	halves := func(signature []byte) ([]byte, []byte) {
		return signature[:len(signature)-mldsa65.SignatureSize], signature[len(signature)-mldsa65.SignatureSize:]
	}
	first, second := halves(peer.sign(issuer, certificate))
	otherFirst, otherSecond := halves(other.sign(issuer, other.hybridFrom(issuer)))
	must(0, verify(channel, certificate, slices.Concat(first, second)))

	requireRefusal(t, "ECDSA alone", verify(channel, certificate, first), "needs both")
	requireRefusal(t, "ML-DSA alone", verify(channel, certificate, second), "needs both")
	requireRefusal(t, "a byte more", verify(channel, certificate, slices.Concat(first, second, []byte{0})), "needs both")
	requireRefusal(t, "another's ECDSA", verify(channel, certificate, slices.Concat(otherFirst, second)), "is invalid")
	requireRefusal(t, "another's ML-DSA", verify(channel, certificate, slices.Concat(first, otherSecond)), "is invalid")
}

func TestMLDSACoversTheSHA384(t *testing.T) {
	digests := &hasher{}
	digests.isNeeded.Store(true)
	digest := must(digests.Hash([]byte("abc"), nil))
	if short := sha256.Sum256([]byte("abc")); !bytes.Equal(digest, short[:]) {
		t.Errorf("other users of the hash get %x", digest)
	}
	// The hash is FIPS 180's example.
	want := "\x1e\x00\x00\x00rainforest/fabric/v1/signature\x30\x00\x00\x00\xcb\x00\x75\x3f\x45\xa3\x5e\x8b"
	if signed := must(signedFor(digest)); len(signed) != 86 || !strings.HasPrefix(string(signed), want) {
		t.Errorf("ML-DSA signs %q", signed)
	}
	_, err := signedFor(slices.Clip(digest))
	requireRefusal(t, "SHA-256 alone", err, "no SHA-384")
}

func TestALargeMessageNeverGetsAnothersSHA384(t *testing.T) {
	digests, large := &hasher{}, make([]byte, largeBytes)
	// A copy under the same SHA-256 stands for a collision.
	collision := append(make([]byte, largeBytes-1), 1)
	short := sha256.Sum256(large)
	for _, each := range [][]byte{large, large, collision, large} {
		if digests.long(each, short) != sha512.Sum384(each) {
			t.Error("a collision of SHA-256 is one of SHA-384")
		}
	}
	large[0] = 1
	if digests.long(large, sha256.Sum256(large)) != sha512.Sum384(large) {
		t.Error("a changed message keeps its hash")
	}
}

// Each of these needs only the authority's ECDSA key, which a quantum computer finds.
func TestCertificatesWithoutTheAuthoritysMLDSAAreRefused(t *testing.T) {
	issuer, stranger, peer, forger := newIssuer(true), newIssuer(true), newMember(t), newMember(t)
	channel, elsewhere := must(newMSP(trusting(issuer), "")), must(newMSP(trusting(stranger), ""))
	broken := Issuer{Certificate: issuer.Certificate, Classical: issuer.Classical}
	genuine := must(x509.ParseCertificate(peer.hybridFrom(issuer)))
	signature := peer.sign(issuer, genuine.Raw)
	altered := func(id asn1.ObjectIdentifier, value []byte) []byte {
		template := *genuine
		for _, each := range genuine.Extensions {
			if each.Id.Equal(id) {
				each.Value = value
			}
			if each.Value != nil {
				template.ExtraExtensions = append(template.ExtraExtensions, each)
			}
		}
		return must(broken.Issue(template, nil))
	}
	// So what follows is refused for its change, and not for being signed again.
	must(0, verify(channel, altered(nil, nil), signature))

	weaker, _, _ := mldsa44.GenerateKey(nil)
	otherAlgorithm := must(asn1.Marshal(pkix.AlgorithmIdentifier{Algorithm: mldsa44.Scheme().(pki.CertificateScheme).Oid()}))
	for what, test := range map[string]struct {
		certificate []byte
		cause       string
	}{
		"classical":           {must(broken.Issue(peer.template(), nil)), "lacks its issuer's ML-DSA signature"},
		"no signature":        {altered(altSignatureValue, nil), "lacks its issuer's ML-DSA signature"},
		"no algorithm":        {altered(altSignatureAlgorithm, nil), "lacks its issuer's ML-DSA signature"},
		"no key":              {altered(subjectAltPublicKeyInfo, nil), "and not both"},
		"another key":         {altered(subjectAltPublicKeyInfo, must(pki.MarshalPKIXPublicKey(forger.alternative))), "is not its issuer's"},
		"a key of level 44":   {altered(subjectAltPublicKeyInfo, must(pki.MarshalPKIXPublicKey(weaker))), "not an ML-DSA-65 public key"},
		"a bare key":          {altered(subjectAltPublicKeyInfo, peer.alternative.Bytes()), "not an ML-DSA-65 public key"},
		"another algorithm":   {altered(altSignatureAlgorithm, otherAlgorithm), "altSignatureAlgorithm is not"},
		"a cut signature":     {altered(altSignatureValue, []byte{3, 2, 0, 0}), "altSignatureValue is malformed"},
		"another's signature": {peer.hybridFrom(Issuer{issuer.Certificate, issuer.Classical, stranger.Alternative}), "is not its issuer's"},
		"another's name":      {peer.hybridFrom(stranger), "unknown authority"},
		"an unknown name":     {peer.hybridFrom(newIssuer(true)), "ML-DSA key is unknown"},
		"a wrong ECDSA half":  {peer.hybridFrom(Issuer{withKeyOf(issuer, stranger), stranger.Classical, issuer.Alternative}), "unknown authority"},
	} {
		requireRefusal(t, what, verify(channel, test.certificate, signature), test.cause)
	}
	runtime.KeepAlive(elsewhere)
}

func withKeyOf(name, key Issuer) *x509.Certificate {
	certificate := *name.Certificate
	certificate.PublicKey = key.Certificate.PublicKey
	return &certificate
}

func TestAnAuthorityMustHoldTheKeyThatItsNamePins(t *testing.T) {
	issuer, forger := newIssuer(true), newIssuer(true)
	swapped := Issuer{issuer.Certificate, issuer.Classical, forger.Alternative}
	stripped := Issuer{Certificate: issuer.Certificate, Classical: issuer.Classical}
	for what, der := range map[string][]byte{
		"swapped":  must(swapped.Issue(*issuer.Certificate, PublicOf(forger.Alternative))),
		"stripped": must(stripped.Issue(*issuer.Certificate, nil)),
	} {
		_, err := newMSP(trusting(Issuer{Certificate: must(x509.ParseCertificate(der))}), "")
		requireRefusal(t, what, err, "the ML-DSA key that its name pins")
	}
}

func TestASecondCertificateForAnECDSAKeyChangesNothing(t *testing.T) {
	issuer, peer, twin := newIssuer(true), newMember(t), newMember(t)
	twin.classical = peer.classical
	must(0, os.WriteFile(filepath.Join(twin.keystore, "priv_sk"), must(os.ReadFile(filepath.Join(peer.keystore, "priv_sk"))), 0o600))
	channel := must(newMSP(demandingKeys(issuer), ""))
	first, second := peer.hybridFrom(issuer), twin.hybridFrom(issuer)
	for range 2 {
		must(0, verify(channel, first, peer.sign(issuer, first)))
		must(0, verify(channel, second, twin.sign(issuer, second)))
		requireRefusal(t, "the twin's key", verify(channel, first, twin.sign(issuer, second)), "is invalid")
	}
}

// All four configurations are alive at once, as in a peer that replays a migration.
func TestEachConfigurationTrustsWhatItLists(t *testing.T) {
	old, issuer, peer := newIssuer(false), newIssuer(true), newMember(t)
	hybrid := peer.hybridFrom(issuer)
	certificates := [][]byte{must(old.Issue(peer.template(), nil)), must(issuer.Issue(peer.template(), nil)), hybrid}
	signatures := [][]byte{peer.signClassically(), peer.signClassically(), peer.sign(issuer, hybrid)}
	var channels []msp.MSP
	for _, config := range []*protos.FabricMSPConfig{trusting(old), trusting(old, issuer), trusting(issuer), demandingKeys(issuer)} {
		channels = append(channels, must(newMSP(config, "")))
	}
	runtime.GC()
	for at, want := range [][]bool{{true, false, false}, {true, true, true}, {false, true, true}, {false, false, true}} {
		for kind, certificate := range certificates {
			if err := verify(channels[at], certificate, signatures[kind]); (err == nil) != want[kind] {
				t.Errorf("configuration %d, certificate %d: %v", at, kind, err)
			}
		}
	}
	requireRefusal(t, "a key from a classical authority", verify(channels[1], peer.hybridFrom(old), signatures[2]), "its issuer is classical")
}

// Fabric encodes a certificate afresh if its ECDSA signature has the higher S.
func TestSanitisingKeepsTheMLDSAParts(t *testing.T) {
	issuer, peer := newIssuer(true), newMember(t)
	channel := must(newMSP(demandingKeys(issuer), ""))
	for seen := map[bool]bool{}; len(seen) < 2; {
		certificate := must(x509.ParseCertificate(peer.hybridFrom(issuer)))
		_, s, _ := utils.UnmarshalECDSASignature(certificate.Signature)
		seen[must(utils.IsLowS(issuer.Certificate.PublicKey.(*ecdsa.PublicKey), s))] = true
		identity := must(channel.DeserializeIdentity(must(msp.NewSerializedIdentity("org1", pemOf(certificate.Raw)))))
		again := must(channel.DeserializeIdentity(must(identity.Serialize())))
		must(0, again.Verify(message, peer.sign(issuer, certificate.Raw)))
		requireRefusal(t, "ECDSA alone", again.Verify(message, peer.signClassically()), "needs both")
	}
}

func TestAStrangersAuthorityIsNotKept(t *testing.T) {
	certificate := newIssuer(true).Certificate
	must(Check(certificate))
	runtime.GC()
	if authorities.find(certificate.Subject.SerialNumber) != nil {
		t.Error("the key is still there")
	}
}

func TestASignatoryNeedsBothHalvesUnchanged(t *testing.T) {
	issuer, signer := newIssuer(true), newMember(t)
	certificate := signer.hybridFrom(issuer)
	signature := signer.sign(issuer, certificate)
	signatory := must(SignatoryOf(must(x509.ParseCertificate(certificate))))
	if !signatory.HasSigned(message, signature) || signatory.HasSigned(message, signer.signClassically()) {
		t.Error("it did not take exactly the hybrid signature")
	}
	for _, at := range []int{10, len(signature) - 100} {
		signature[at] ^= 1
		if signatory.HasSigned(message, signature) {
			t.Errorf("byte %d is not checked", at)
		}
		signature[at] ^= 1
	}
}
