package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"testing/fstest"

	"github.com/hyperledger/fabric/core/chaincode/persistence"
)

// writePackage writes a package with a label and no code. The service's address stays out of it,
// so the package's id, which the ledger records, holds on any port.
func writePackage(args []string) error {
	label, file := args[0], args[1]
	metadata, err := json.Marshal(persistence.ChaincodePackageMetadata{Type: "ccaas", Label: label})
	if err != nil {
		return err
	}
	code, err := archive(fstest.MapFS{})
	if err != nil {
		return err
	}
	whole, err := archive(fstest.MapFS{
		persistence.MetadataFile:    {Data: metadata},
		persistence.CodePackageFile: {Data: code},
	})
	if err != nil {
		return err
	}
	return os.WriteFile(file, whole, 0o600)
}

func archive(files fstest.MapFS) ([]byte, error) {
	var buffer bytes.Buffer
	compressed := gzip.NewWriter(&buffer)
	entries := tar.NewWriter(compressed)
	err := errors.Join(entries.AddFS(files), entries.Close(), compressed.Close())
	return buffer.Bytes(), err
}
