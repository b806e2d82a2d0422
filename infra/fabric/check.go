package main

import (
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"github.com/hyperledger/fabric/rainforest/hybrid"
)

// checkIdentities names a faulty file and its fault, where a node would only fail to start.
func checkIdentities(args []string) error {
	org, kinds := organisation{args[0], args[1]}, map[string]kind{}
	for identity := range roles {
		var err error
		if kinds[identity], err = org.check(identity); err != nil {
			return err
		}
	}
	return json.NewEncoder(os.Stdout).Encode(kinds)
}

func (o organisation) check(identity string) (kind, error) {
	path := o.signingCertificate(identity)
	certificate, err := readCertificate(path)
	if err != nil {
		return "", err
	}
	authorities, err := authoritiesIn(o.path(identity, "msp"))
	if err != nil {
		return "", err
	}
	for file, authority := range authorities {
		if certificate.CheckSignatureFrom(authority) != nil {
			continue
		}
		issuerKey, err := checkRoot(authority)
		if err != nil {
			return "", refusing(file, err)
		}
		key, err := hybrid.Check(certificate)
		runtime.KeepAlive(issuerKey)
		if err != nil {
			return "", refusing(path, err)
		}
		return kindOf(certificate), o.checkKeys(identity, certificate, key)
	}
	return "", refusing(path, errors.New("its ECDSA signature is not that of a trusted authority"))
}

func (o organisation) checkKeys(identity string, certificate *x509.Certificate, alternative *mldsa65.PublicKey) error {
	path := o.path(identity, "msp", "keystore", classicalKeyFile)
	classical, err := readClassicalKey(path)
	if err != nil {
		return err
	}
	if !classical.PublicKey.Equal(certificate.PublicKey) {
		return notItsKey(path)
	}
	if alternative == nil {
		return nil
	}
	path = o.path(identity, "msp", "keystore", hybrid.KeyFile)
	key, err := hybrid.ReadKey(path)
	if err == nil && !alternative.Equal(key.Public()) {
		return notItsKey(path)
	}
	return err
}

func checkRoot(authority *x509.Certificate) (*mldsa65.PublicKey, error) {
	if authority.CheckSignatureFrom(authority) != nil {
		return nil, errors.New("its ECDSA signature is not its own")
	}
	return hybrid.Check(authority)
}

// checkAuthority is for another organisation's, so its errors name no file.
func checkAuthority(args []string) error {
	text, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	authority, err := parseCertificate(text)
	if err != nil {
		return err
	}
	key, err := checkRoot(authority)
	if err != nil {
		return err
	}
	if key == nil {
		fmt.Print(classicalKind)
	} else {
		fmt.Print(hybridKind)
	}
	return nil
}
