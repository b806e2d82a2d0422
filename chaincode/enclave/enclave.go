// Package enclave runs a [contract.Contract] on encrypted state, after the protocol of Fabric Private
// Chaincode: __initEnclave makes keys, __invoke runs sealed requests and signs their effect, and
// __endorse, which needs no secret, puts that effect on the ledger. docs/specifications/enclave.md is the specification.
package enclave

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/hyperledger/fabric-chaincode-go/shim"
	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/internal/host"
	"rainforest/chaincode/registry"
)

// Config is all that an enclave is given.
type Config struct {
	Scope protocol.Scope
	// MSPID names the hosting organisation, whose administrators may initialise the enclave.
	MSPID string
	// Directory holds the sealed file.
	Directory string
	Attester  attestation.Attester
	// Verifiers check the evidence of other enclaves.
	Verifiers registry.Verifiers
	Contract  contract.Contract
	// Clock is the host's time.
	Clock func() time.Time
}

var errNoKeys = contract.Refuse(contract.Unavailable, "The enclave does not have the library's keys yet.")

type enclave struct {
	Config
	initialising sync.Mutex
	// keys is nil until the enclave is initialised, and changes only when it receives the master secret.
	keys atomic.Pointer[keys]
}

// New returns the enclave's chaincode. It fails if there is a sealed file that does not open.
func New(config Config) (shim.Chaincode, error) {
	e := &enclave{Config: config}
	if err := e.unseal(); err != nil {
		return nil, err
	}
	functions := host.Functions{
		"__initEnclave":   e.initEnclave,
		"__invoke":        e.invoke,
		"__endorse":       e.endorse,
		"__release":       e.release,
		"__query":         e.query,
		"__sendSecret":    e.sendSecret,
		"__receiveSecret": e.receiveSecret,
	}
	for name, function := range functions {
		functions[name] = func(stub host.Stub, args [][]byte) ([]byte, error) {
			if stub.GetChannelID() != config.Scope.Channel {
				return nil, contract.Refuse(contract.Forbidden, "This enclave serves another channel.")
			}
			return function(stub, args)
		}
	}
	return functions, nil
}

// begin parses a call's one transient field, and opens a view of the committed state.
func (e *enclave) begin(stub host.Stub, field string, input proto.Message) (*snapshot, error) {
	keys := e.keys.Load()
	if keys == nil || keys.shared == nil {
		return nil, errNoKeys
	}
	transient, err := stub.GetTransient()
	if err != nil {
		return nil, err
	}
	if len(transient[field]) > maxInputBytes {
		return nil, contract.Refuse(contract.TooLarge, "The %s may hold at most %d MiB.", field, maxInputBytes/mebibyte)
	}
	if err := host.Decode(field, transient[field], input); err != nil {
		return nil, err
	}
	return newSnapshot(stub, keys, e.Clock())
}

// encode is for messages whose strings are known to be UTF-8, so that encoding cannot fail.
func encode(message proto.Message) []byte { return protocol.Must(proto.Marshal(message)) }
