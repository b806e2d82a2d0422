package main

import (
	"os"
	"path/filepath"

	"github.com/hyperledger/fabric/internal/cryptogen/msp"
)

// Each identity gets a folder of its name, with msp/ for signing and tls/ for transport.
var roles = map[string]int{
	"peer":    msp.PEER,
	"orderer": msp.ORDERER,
	"enclave": msp.PEER, // For its TLS server certificate; it signs nothing with this identity.
	"admin":   msp.ADMIN,
	"api":     msp.CLIENT,
}

// organisation is the folder of one organisation's keys and certificates.
type organisation struct{ directory, name string }

func (o organisation) path(parts ...string) string {
	return filepath.Join(o.directory, filepath.Join(parts...))
}

func (o organisation) certificateName(holder string) string {
	return holder + "." + o.name + "-cert.pem"
}

func (o organisation) signingCertificate(identity string) string {
	return o.path(identity, "msp", "signcerts", o.certificateName(identity))
}

func enrol(args []string) error {
	org, wanted := organisation{args[0], args[1]}, kind(args[2])
	if err := enrolClassically(org); err != nil || wanted == classicalKind {
		return err
	}
	for name := range roles {
		if err := org.certify(name, hybridTrust, wanted); err != nil {
			return err
		}
	}
	if err := org.writeTrust(org.path("msp"), hybridTrust); err != nil {
		return err
	}
	return os.RemoveAll(org.path(classicalAuthority))
}

func enrolClassically(org organisation) error {
	signing, err := org.newAuthority(classicalAuthority)
	if err != nil {
		return err
	}
	transport, err := org.newAuthority(tlsAuthority)
	if err != nil {
		return err
	}

	const rolesInCertificates = true
	for name, role := range roles {
		host := name + "." + org.name
		addresses := []string{host + ".invalid", "127.0.0.1"}
		err := msp.GenerateLocalMSP(org.path(name), host, addresses, signing, transport, role, rolesInCertificates, classicalAlgorithm)
		if err != nil {
			return err
		}
	}
	return msp.GenerateVerifyingMSP(org.path("msp"), signing, transport, rolesInCertificates, classicalAlgorithm)
}
