// Command rainforest-chaincode serves two chaincodes that a Fabric peer dials: the library in its
// enclave, and the registry of enclaves. docs/enclave.md describes its configuration.
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"github.com/hyperledger/fabric-chaincode-go/shim"

	"rainforest/chaincode/enclave"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/library"
	"rainforest/chaincode/registry"
)

func main() {
	if len(os.Args) != 3 || os.Args[1] != "serve" {
		fmt.Fprintln(os.Stderr, "usage: rainforest-chaincode serve CONFIG.json")
		os.Exit(2)
	}
	log.Fatal(serve(os.Args[2]))
}

// serve returns when either service fails.
func serve(configPath string) error {
	text, err := os.ReadFile(configPath)
	if err != nil {
		return err
	}
	config, err := parseConfig(text)
	if err != nil {
		return fmt.Errorf("%s: %w", configPath, err)
	}
	tls, err := config.mutualTLS()
	if err != nil {
		return err
	}
	attester, err := attestation.Simulate(config.Directory)
	if err != nil {
		return err
	}
	libraryChaincode, err := enclave.New(enclave.Config{
		Scope:     protocol.Scope{Channel: config.Channel, Chaincode: "library"},
		MSPID:     config.MSPID,
		Directory: config.Directory,
		Attester:  attester,
		Contract:  library.New(library.Config{SetupCodeHash: config.SetupCodeHash}),
		Clock:     time.Now,
	})
	if err != nil {
		return err
	}
	verifiers := registry.Verifiers{}
	if config.AllowSimulated {
		verifiers[attestation.Simulated] = attestation.SimulationVerifier{}
	}

	log.Printf("starting a simulated enclave with measurement %x", attester.Measurement)
	stopped := make(chan error)
	start := func(at service, chaincode shim.Chaincode) {
		server := shim.ChaincodeServer{CCID: at.PackageID, Address: at.Address, CC: chaincode, TLSProps: tls}
		stopped <- fmt.Errorf("the service at %s stopped: %w", at.Address, server.Start())
	}
	go start(config.Enclave, libraryChaincode)
	go start(config.Registry, registry.New(verifiers))
	return <-stopped
}
