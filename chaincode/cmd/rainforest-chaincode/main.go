// Command rainforest-chaincode serves two chaincodes that a Fabric peer dials: the library in its
// enclave, and the registry of enclaves. docs/specifications/enclave.md describes its configuration.
package main

import (
	"fmt"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/hyperledger/fabric-chaincode-go/shim"

	"rainforest/chaincode/enclave"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/library"
	"rainforest/chaincode/registry"
)

const usage = `usage: rainforest-chaincode serve CONFIG.json
       rainforest-chaincode apply CONFIG.json GOVERNOR...`

func main() {
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "serve":
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
		slog.Error(serve(args[1]).Error())
		os.Exit(1)
	case len(args) > 2 && args[0] == "apply":
		if err := apply(args[1], args[2:]); err != nil {
			fmt.Fprintln(os.Stderr, "Error:", err)
			os.Exit(1)
		}
	default:
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
}

func load(configPath string) (*config, enclave.Config, error) {
	text, err := os.ReadFile(configPath)
	if err != nil {
		return nil, enclave.Config{}, err
	}
	config, err := parseConfig(text)
	if err != nil {
		return nil, enclave.Config{}, fmt.Errorf("%s: %w", configPath, err)
	}
	verifiers := registry.Verifiers{}
	if config.AllowSimulated {
		verifiers[attestation.Simulated] = attestation.SimulationVerifier{}
	}
	attester, err := attestation.Simulate(config.Directory)
	return config, enclave.Config{
		Scope:     protocol.Scope{Channel: config.Channel, Chaincode: "library"},
		MSPID:     config.MSPID,
		Directory: config.Directory,
		Attester:  attester,
		Verifiers: verifiers,
		Contract:  library.New(library.Config{SetupCodeHash: config.SetupCodeHash}),
		Clock:     hostTime,
	}, err
}

// apply prints the credentials with which an enclave asks to join a library.
func apply(configPath string, governors []string) error {
	_, settings, err := load(configPath)
	if err != nil {
		return err
	}
	var keys [][]byte
	for _, governor := range governors {
		keys = append(keys, []byte(governor))
	}
	credentials, err := enclave.Apply(settings, keys)
	fmt.Printf("%s", credentials)
	return err
}

// serve returns when either service fails.
func serve(configPath string) error {
	config, settings, err := load(configPath)
	if err != nil {
		return err
	}
	tls, err := config.mutualTLS()
	if err != nil {
		return err
	}
	libraryChaincode, err := enclave.New(settings)
	if err != nil {
		return err
	}

	// Little stays alive between calls, so by default the collector would run several times a batch.
	debug.SetGCPercent(400)
	slog.Info("starting a simulated enclave")
	stopped := make(chan error)
	start := func(at service, chaincode shim.Chaincode) {
		stopped <- fmt.Errorf("the service at %s stopped: %w", at.Address, listen(at, tls, chaincode))
	}
	go start(config.Enclave, libraryChaincode)
	go start(config.Registry, registry.New(settings.Verifiers))
	return <-stopped
}
