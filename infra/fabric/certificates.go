package main

import (
	"crypto/x509"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"github.com/hyperledger/fabric/internal/cryptogen/msp"
	"github.com/hyperledger/fabric/rainforest/hybrid"
)

// kind is how much of an identity's certificate is post-quantum.
type kind string

const (
	classicalKind kind = "classical"
	certifiedKind kind = "certified" // The hybrid authority has signed it, and it has no ML-DSA key.
	hybridKind    kind = "hybrid"
)

func kindOf(certificate *x509.Certificate) kind {
	switch {
	case certificate.Issuer.SerialNumber == "":
		return classicalKind
	case slices.Contains(certificate.Subject.OrganizationalUnit, hybrid.Unit):
		return hybridKind
	}
	return certifiedKind
}

func (k kind) authority() string {
	if k == classicalKind {
		return classicalAuthority
	}
	return hybridAuthority
}

func certify(args []string) error {
	return organisation{args[0], args[1]}.certify(args[2], trust(args[3]), kind(args[4]))
}

// certify can be repeated, and wherever it is interrupted the identity trusts its own certificate.
func (o organisation) certify(identity string, trusted trust, wanted kind) error {
	if !slices.Contains([]kind{classicalKind, certifiedKind, hybridKind}, wanted) {
		return fmt.Errorf("no certificate is of the kind %q", wanted)
	}
	steps := []func() error{
		func() error { return o.writeTrust(o.path(identity, "msp"), trusted) },
		func() error { return o.reissue(identity, wanted) },
	}
	if wanted == classicalKind {
		slices.Reverse(steps)
	}
	if err := steps[0](); err != nil {
		return err
	}
	return steps[1]()
}

// reissue keeps the identity's ECDSA key and expiry.
func (o organisation) reissue(identity string, wanted kind) error {
	path := o.signingCertificate(identity)
	certificate, err := readCertificate(path)
	if err != nil || kindOf(certificate) == wanted {
		return err
	}
	issuer, err := o.loadAuthority(wanted.authority())
	if err != nil {
		return err
	}
	units := slices.DeleteFunc(certificate.Subject.OrganizationalUnit, func(unit string) bool { return unit == hybrid.Unit })
	var alternative *mldsa65.PublicKey
	if wanted == hybridKind {
		key, err := ensureKey(o.path(identity, "msp", "keystore"))
		if err != nil {
			return err
		}
		alternative, units = hybrid.PublicOf(key), append(units, hybrid.Unit)
	}
	certificate.RawSubject, certificate.Subject.OrganizationalUnit = nil, units
	// Fabric checks a chain as of the day on which its certificate begins.
	certificate.NotBefore = issuer.Certificate.NotBefore
	return issue(path, issuer, *certificate, alternative)
}

// renew signs every identity's certificates again. The keys stay, and Raft knows an orderer by its key,
// so the channel's configuration need not change.
func renew(args []string) error {
	org := organisation{args[0], args[1]}
	days, err := strconv.Atoi(args[2])
	if err != nil {
		return err
	}
	authorities := map[string]string{}
	for identity, role := range roles {
		transport := "server.crt"
		if role == msp.ADMIN || role == msp.CLIENT {
			transport = "client.crt"
		}
		authorities[org.path(identity, "tls", transport)] = tlsAuthority
		path := org.signingCertificate(identity)
		certificate, err := readCertificate(path)
		if err != nil {
			return err
		}
		authorities[path] = kindOf(certificate).authority()
	}
	for path, authority := range authorities {
		issuer, err := org.loadAuthority(authority)
		if err != nil {
			return err
		}
		if err := extend(path, issuer, days); err != nil {
			return err
		}
	}
	return nil
}

func extend(path string, issuer hybrid.Issuer, days int) error {
	certificate, err := readCertificate(path)
	if err != nil {
		return err
	}
	alternative, err := hybrid.AlternativeKey(certificate)
	if err != nil {
		return refusing(path, err)
	}
	certificate.NotAfter = time.Now().AddDate(0, 0, days)
	return issue(path, issuer, *certificate, alternative)
}

func issue(path string, issuer hybrid.Issuer, template x509.Certificate, alternative *mldsa65.PublicKey) error {
	template.SerialNumber = nil // A random one is drawn.
	der, err := issuer.Issue(template, alternative)
	if err != nil {
		return err
	}
	return writeCertificate(path, der)
}
