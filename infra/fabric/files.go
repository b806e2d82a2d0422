package main

import (
	"crypto/ecdsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"github.com/hyperledger/fabric/internal/cryptogen/csp"
	"github.com/hyperledger/fabric/rainforest/hybrid"
)

const (
	unfinished         = ".unfinished"
	classicalKeyFile   = "priv_sk"
	classicalAlgorithm = "ecdsa"
)

// replace leaves the file either as it was or whole, even after a power cut.
func replace(path string, contents []byte) error {
	// Beside the folder, since Fabric loads every file that is in it.
	draft := filepath.Dir(path) + unfinished
	if err := os.WriteFile(draft, contents, 0o600); err != nil {
		return err
	}
	return rename(draft, path)
}

func rename(draft, path string) error {
	if err := flush(draft); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	return flush(filepath.Dir(path))
}

func flush(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// ensureKey returns the ML-DSA key in that folder, and makes one if there is none.
func ensureKey(folder string) (*mldsa65.PrivateKey, error) {
	path := filepath.Join(folder, hybrid.KeyFile)
	if key, err := hybrid.ReadKey(path); !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	text, err := hybrid.NewKey()
	if err != nil {
		return nil, err
	}
	if err := replace(path, text); err != nil {
		return nil, err
	}
	return hybrid.ReadKey(path)
}

func readClassicalKey(path string) (*ecdsa.PrivateKey, error) {
	key, err := csp.LoadPrivateKey(path)
	if err != nil {
		return nil, err
	}
	if classical, ok := key.(*ecdsa.PrivateKey); ok {
		return classical, nil
	}
	return nil, notItsKey(path)
}

func notItsKey(path string) error { return fmt.Errorf("%s is not the key in its certificate", path) }

func writeCertificate(path string, der []byte) error {
	return replace(path, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
}

func readCertificate(path string) (*x509.Certificate, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	certificate, err := parseCertificate(text)
	return certificate, refusing(path, err)
}

func parseCertificate(text []byte) (*x509.Certificate, error) {
	block, _ := pem.Decode(text)
	if block == nil {
		return nil, errors.New("it holds no certificate")
	}
	return x509.ParseCertificate(block.Bytes)
}

func refusing(path string, reason error) error {
	if reason == nil {
		return nil
	}
	return fmt.Errorf("%s is refused: %w", path, reason)
}
