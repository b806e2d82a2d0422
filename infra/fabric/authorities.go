package main

import (
	"crypto/x509"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hyperledger/fabric/internal/cryptogen/ca"
	"github.com/hyperledger/fabric/internal/cryptogen/csp"
	"github.com/hyperledger/fabric/rainforest/hybrid"
)

// Each authority has a folder of its name.
const (
	classicalAuthority = "ca"
	hybridAuthority    = "hybridca"
	tlsAuthority       = "tlsca"
)

// An authority is in the channel's configuration, so it must outlast many of the certificates that it signs.
const authorityDays = 100 * 365

func (o organisation) authorityCertificate(name string) string {
	return o.path(name, o.certificateName(name))
}

// newAuthority makes a classical one.
func (o organisation) newAuthority(name string) (*ca.CA, error) {
	authority, err := ca.NewCA(o.path(name), o.name, name+"."+o.name, "", "", "", "", "", "", classicalAlgorithm)
	if err != nil {
		return nil, err
	}
	path := o.authorityCertificate(name)
	if err := extend(path, hybrid.Issuer{Certificate: authority.SignCert, Classical: authority.Signer}, authorityDays); err != nil {
		return nil, err
	}
	authority.SignCert, err = readCertificate(path)
	return authority, err
}

// ensureHybridAuthority makes it whole or not at all.
func (o organisation) ensureHybridAuthority() error {
	if _, err := os.Stat(o.path(hybridAuthority)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	draft := organisation{o.path(hybridAuthority + unfinished), o.name}
	defer os.RemoveAll(draft.directory)
	classical, err := draft.newAuthority(hybridAuthority)
	if err != nil {
		return err
	}
	key, err := ensureKey(draft.path(hybridAuthority))
	if err != nil {
		return err
	}
	template := *classical.SignCert
	template.RawSubject, template.Subject.SerialNumber = nil, hybrid.Pin(hybrid.PublicOf(key))
	issuer := hybrid.Issuer{Certificate: &template, Classical: classical.Signer, Alternative: key}
	if err := issue(draft.authorityCertificate(hybridAuthority), issuer, template, hybrid.PublicOf(key)); err != nil {
		return err
	}
	if err := flush(draft.path(hybridAuthority, classicalKeyFile)); err != nil {
		return err
	}
	return rename(draft.path(hybridAuthority), o.path(hybridAuthority))
}

func (o organisation) loadAuthority(name string) (issuer hybrid.Issuer, err error) {
	if issuer.Certificate, err = readCertificate(o.authorityCertificate(name)); err != nil {
		return issuer, err
	}
	key, err := readClassicalKey(o.path(name, classicalKeyFile))
	if err != nil {
		return issuer, err
	}
	if !key.PublicKey.Equal(issuer.Certificate.PublicKey) {
		return issuer, notItsKey(o.path(name, classicalKeyFile))
	}
	issuer.Classical = &csp.ECDSASigner{PrivateKey: key}
	if !hybrid.IsAuthority(issuer.Certificate) {
		return issuer, nil
	}
	path := o.path(name, hybrid.KeyFile)
	if issuer.Alternative, err = hybrid.ReadKey(path); err != nil {
		return issuer, err
	}
	if hybrid.Pin(hybrid.PublicOf(issuer.Alternative)) != issuer.Certificate.Subject.SerialNumber {
		return issuer, notItsKey(path)
	}
	return issuer, nil
}

// authoritiesIn returns those that an MSP's folder trusts, by their files' paths.
func authoritiesIn(mspDirectory string) (map[string]*x509.Certificate, error) {
	folder := filepath.Join(mspDirectory, "cacerts")
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	certificates := map[string]*x509.Certificate{}
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if certificates[path], err = readCertificate(path); err != nil {
			return nil, err
		}
	}
	return certificates, nil
}
