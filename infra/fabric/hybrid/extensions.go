package hybrid

import (
	"crypto"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"errors"
	"slices"

	"github.com/cloudflare/circl/pki"
	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
)

// The alternative extensions of ITU-T X.509 (2019), section 9.8.
var (
	subjectAltPublicKeyInfo = asn1.ObjectIdentifier{2, 5, 29, 72}
	altSignatureAlgorithm   = asn1.ObjectIdentifier{2, 5, 29, 73}
	altSignatureValue       = asn1.ObjectIdentifier{2, 5, 29, 74}
)

var mlDsaAlgorithm, _ = asn1.Marshal(pkix.AlgorithmIdentifier{Algorithm: mldsa65.Scheme().(pki.CertificateScheme).Oid()})

// Issuer signs certificates: with both keys, or with ECDSA alone if it has no other.
type Issuer struct {
	Certificate *x509.Certificate
	Classical   crypto.Signer
	Alternative *mldsa65.PrivateKey
}

// Issue returns the DER of a certificate for the template's public key and, unless it is nil, an alternative one.
func (i Issuer) Issue(template x509.Certificate, alternative *mldsa65.PublicKey) ([]byte, error) {
	create := func() ([]byte, error) {
		return x509.CreateCertificate(rand.Reader, &template, i.Certificate, template.PublicKey, i.Classical)
	}
	add := func(id asn1.ObjectIdentifier, value []byte) {
		template.ExtraExtensions = append(slices.Clip(template.ExtraExtensions), pkix.Extension{Id: id, Value: value})
	}
	if alternative != nil {
		info, err := pki.MarshalPKIXPublicKey(alternative)
		if err != nil {
			return nil, err
		}
		add(subjectAltPublicKeyInfo, info)
	}
	if i.Alternative == nil {
		return create()
	}

	add(altSignatureAlgorithm, mlDsaAlgorithm)
	der, err := create()
	if err != nil {
		return nil, err
	}
	draft, err := x509.ParseCertificate(der)
	if err != nil {
		return nil, err
	}
	body, err := preTBS(draft)
	if err != nil {
		return nil, err
	}
	signature, err := sign(i.Alternative, body)
	if err != nil {
		return nil, err
	}
	value, err := asn1.Marshal(asn1.BitString{Bytes: signature, BitLength: 8 * len(signature)})
	if err != nil {
		return nil, err
	}
	add(altSignatureValue, value)
	template.SerialNumber = draft.SerialNumber
	return create()
}

// extension returns nil only if there is none. The certificate's parser has refused a repeated one.
func extension(certificate *x509.Certificate, id asn1.ObjectIdentifier) *pkix.Extension {
	at := slices.IndexFunc(certificate.Extensions, func(each pkix.Extension) bool { return each.Id.Equal(id) })
	if at < 0 {
		return nil
	}
	return &certificate.Extensions[at]
}

// AlternativeKey returns nil for a certificate that has none. It does not check who signed it.
func AlternativeKey(certificate *x509.Certificate) (*mldsa65.PublicKey, error) {
	if info := extension(certificate, subjectAltPublicKeyInfo); info != nil {
		return parsePublicKey(info.Value)
	}
	return nil, nil
}

func checkAlternativeSignature(certificate *x509.Certificate, issuer *mldsa65.PublicKey) error {
	algorithm, value := extension(certificate, altSignatureAlgorithm), extension(certificate, altSignatureValue)
	if algorithm == nil || value == nil {
		return errors.New("it lacks its issuer's ML-DSA signature")
	}
	if !slices.Equal(algorithm.Value, mlDsaAlgorithm) {
		return errors.New("its altSignatureAlgorithm is not ML-DSA-65")
	}
	var signature asn1.BitString
	rest, err := asn1.Unmarshal(value.Value, &signature)
	if err != nil || len(rest) > 0 || signature.BitLength != 8*mldsa65.SignatureSize {
		return errors.New("its altSignatureValue is malformed")
	}
	body, err := preTBS(certificate)
	if err != nil {
		return err
	}
	if !mldsa65.Verify(issuer, body, nil, signature.Bytes) {
		return errors.New("its ML-DSA signature is not its issuer's")
	}
	return nil
}

// preTBS returns what the alternative signature covers: the body without its `signature` field and altSignatureValue.
// Only a certificate of version 3 has extensions, so the fields' places are fixed.
func preTBS(certificate *x509.Certificate) ([]byte, error) {
	const signatureField = 2
	var fields, extensions []asn1.RawValue
	if _, err := asn1.Unmarshal(certificate.RawTBSCertificate, &fields); err != nil {
		return nil, err
	}
	last := &fields[len(fields)-1]
	rest, err := asn1.Unmarshal(last.Bytes, &extensions)
	if err != nil || len(rest) > 0 || len(extensions) != len(certificate.Extensions) {
		return nil, errors.New("it has data after its extensions")
	}
	var kept []asn1.RawValue
	for at, each := range certificate.Extensions {
		if !each.Id.Equal(altSignatureValue) {
			kept = append(kept, extensions[at])
		}
	}
	last.FullBytes = nil
	if last.Bytes, err = asn1.Marshal(kept); err != nil {
		return nil, err
	}
	return asn1.Marshal(slices.Delete(fields, signatureField, signatureField+1))
}
