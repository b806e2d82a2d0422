package main

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"github.com/hyperledger/fabric/internal/configtxgen/encoder"
	"github.com/hyperledger/fabric/internal/configtxgen/genesisconfig"
	"github.com/hyperledger/fabric/internal/osnadmin"
	"github.com/hyperledger/fabric/protoutil"
)

// writeGenesis encodes the profile "Library" of a configtx.yaml.
func writeGenesis(args []string) error {
	configDirectory, channel, file := args[0], args[1], args[2]
	bootstrapper, err := encoder.NewBootstrapper(genesisconfig.Load("Library", configDirectory))
	if err != nil {
		return err
	}
	return os.WriteFile(file, protoutil.MarshalOrPanic(bootstrapper.GenesisBlockForChannel(channel)), 0o600)
}

// joinOrderer succeeds also when the orderer has joined before.
func joinOrderer(args []string) error {
	address, tlsDirectory, blockFile := args[0], args[1], args[2]
	block, err := os.ReadFile(blockFile)
	if err != nil {
		return err
	}
	authority, err := os.ReadFile(filepath.Join(tlsDirectory, "ca.crt"))
	if err != nil {
		return err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(authority)
	client, err := tls.LoadX509KeyPair(filepath.Join(tlsDirectory, "client.crt"), filepath.Join(tlsDirectory, "client.key"))
	if err != nil {
		return err
	}

	response, err := osnadmin.Join("https://"+address, block, roots, client)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	const alreadyJoined = http.StatusMethodNotAllowed
	if response.StatusCode == http.StatusCreated || response.StatusCode == alreadyJoined {
		return nil
	}
	reason, _ := io.ReadAll(response.Body)
	return fmt.Errorf("%s: %s", response.Status, reason)
}
