package main

import (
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

func enrol(args []string) error {
	directory, organisation := args[0], args[1]
	signing, err := newAuthority(directory, "ca", organisation)
	if err != nil {
		return err
	}
	transport, err := newAuthority(directory, "tlsca", organisation)
	if err != nil {
		return err
	}

	const rolesInCertificates = true
	for name, role := range roles {
		host := name + "." + organisation
		addresses := []string{host + ".invalid", "127.0.0.1"}
		err := msp.GenerateLocalMSP(filepath.Join(directory, name), host, addresses, signing, transport, role, rolesInCertificates)
		if err != nil {
			return err
		}
	}
	return msp.GenerateVerifyingMSP(filepath.Join(directory, "msp"), signing, transport, rolesInCertificates)
}
