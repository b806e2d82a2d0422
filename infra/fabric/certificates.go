package main

import (
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/hyperledger/fabric/internal/cryptogen/ca"
	"github.com/hyperledger/fabric/internal/cryptogen/csp"
)

// An authority is in the channel's configuration, so it must outlast many of the certificates that it signs.
const authorityDays = 100 * 365

func certificateOf(directory, name, organisation string) string {
	return filepath.Join(directory, name, name+"."+organisation+"-cert.pem")
}

func newAuthority(directory, name, organisation string) (*ca.CA, error) {
	authority, err := ca.NewCA(filepath.Join(directory, name), organisation, name+"."+organisation, "", "", "", "", "", "")
	if err != nil {
		return nil, err
	}
	if err := reissue(certificateOf(directory, name, organisation), authority, authorityDays); err != nil {
		return nil, err
	}
	return loadAuthority(directory, name, organisation)
}

func loadAuthority(directory, name, organisation string) (*ca.CA, error) {
	key, err := csp.LoadPrivateKey(filepath.Join(directory, name))
	if err != nil {
		return nil, err
	}
	certificate, err := readCertificate(certificateOf(directory, name, organisation))
	return &ca.CA{Name: name + "." + organisation, Signer: &csp.ECDSASigner{PrivateKey: key}, SignCert: certificate}, err
}

// renew signs every identity's certificates again. The keys stay, and Raft knows an orderer by its key,
// so the channel's configuration need not change.
func renew(args []string) error {
	directory, organisation := args[0], args[1]
	days, err := strconv.Atoi(args[2])
	if err != nil {
		return err
	}
	for pattern, signer := range map[string]string{
		"*/msp/signcerts/*.pem": "ca", "*/tls/server.crt": "tlsca", "*/tls/client.crt": "tlsca",
	} {
		authority, err := loadAuthority(directory, signer, organisation)
		if err != nil {
			return err
		}
		files, err := fs.Glob(os.DirFS(directory), pattern)
		if err != nil {
			return err
		}
		for _, file := range files {
			if err := reissue(filepath.Join(directory, file), authority, days); err != nil {
				return err
			}
		}
	}
	return nil
}

func reissue(path string, authority *ca.CA, days int) error {
	certificate, err := readCertificate(path)
	if err != nil {
		return err
	}
	certificate.SerialNumber = nil // A random one is drawn.
	certificate.NotAfter = time.Now().AddDate(0, 0, days)
	der, err := x509.CreateCertificate(rand.Reader, certificate, authority.SignCert, certificate.PublicKey, authority.Signer)
	if err != nil {
		return err
	}
	// Beside the folder, since Fabric loads every file that is in it.
	draft := filepath.Dir(path) + ".unfinished"
	if err := writeSynced(draft, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func writeSynced(path string, contents []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_SYNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(contents)
	return errors.Join(err, file.Close())
}

func readCertificate(path string) (*x509.Certificate, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	block, _ := pem.Decode(text)
	if block == nil {
		return nil, fmt.Errorf("%s holds no certificate", path)
	}
	return x509.ParseCertificate(block.Bytes)
}
