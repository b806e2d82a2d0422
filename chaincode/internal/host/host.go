// Package host holds the dealings with Fabric's peer that the enclave and the registry share.
package host

import (
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"strings"

	"github.com/hyperledger/fabric-chaincode-go/pkg/cid"
	"github.com/hyperledger/fabric-chaincode-go/shim"
	"github.com/hyperledger/fabric-protos-go/peer"
	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
)

// Stub is one call's connection to the peer.
type Stub = shim.ChaincodeStubInterface

// Functions is a chaincode, by function name. A [*contract.Refusal] reaches the caller as "CODE: message".
type Functions map[string]func(stub Stub, args [][]byte) ([]byte, error)

// Init is never required by these chaincodes' definitions.
func (Functions) Init(Stub) peer.Response { return shim.Success(nil) }

// Invoke runs the function that the first argument names.
func (f Functions) Invoke(stub Stub) peer.Response {
	result, err := Recovering(func() ([]byte, error) {
		args := stub.GetArgs()
		if len(args) == 0 || f[string(args[0])] == nil {
			return nil, contract.Refuse(contract.BadInput, "The chaincode has no such function.")
		}
		return f[string(args[0])](stub, args[1:])
	})
	if err != nil {
		return shim.Error(err.Error())
	}
	return shim.Success(result)
}

// ErrFault is all that a caller learns of a bug.
var ErrFault = &contract.Refusal{Code: contract.Internal, Message: "The library met a fault of its own. Nothing changed."}

// Recovering turns a panic into [ErrFault]. It logs where the panic was, but no value,
// since one may be a secret.
func Recovering(run func() ([]byte, error)) (result []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("recovered from a panic", "type", fmt.Sprintf("%T", cause), "callers", callers())
			result, err = nil, ErrFault
		}
	}()
	return run()
}

func callers() string {
	addresses := make([]uintptr, 16)
	frames := runtime.CallersFrames(addresses[:runtime.Callers(3, addresses)])
	var trace strings.Builder
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		fmt.Fprintf(&trace, "\n\t%s:%d", frame.File, frame.Line)
	}
	return trace.String()
}

// RequireAdministrator refuses a sender who is no administrator of the organisation. The peer has
// already checked the sender's certificate and signature.
func RequireAdministrator(stub Stub, mspID string) error {
	if sender, err := cid.New(stub); err == nil {
		organisation, _ := sender.GetMSPID()
		if isAdmin, _ := sender.HasOUValue("admin"); isAdmin && organisation == mspID {
			return nil
		}
	}
	return contract.Refuse(contract.Forbidden, "Only an administrator of %q may do this.", mspID)
}

// Call runs a function of another chaincode on the same channel, within this transaction.
func Call(stub Stub, chaincode, function string, args ...[]byte) ([]byte, error) {
	response := stub.InvokeChaincode(chaincode, append([][]byte{[]byte(function)}, args...), "")
	if response.Status != shim.OK {
		// When the peer itself fails, the shim puts its message in the payload.
		return nil, errors.New(chaincode + " did not answer: " + response.Message + string(response.Payload))
	}
	return response.Payload, nil
}

// DecodeText is [Decode] for base64, which is how a command line passes bytes. It returns them too.
func DecodeText(name string, text []byte, message proto.Message) ([]byte, error) {
	encoded, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return nil, contract.Refuse(contract.BadInput, "The %s must be in base64.", name)
	}
	return encoded, Decode(name, encoded, message)
}

// Decode parses bytes from outside, and refuses them by name if they are malformed.
func Decode(name string, encoded []byte, message proto.Message) error {
	if proto.Unmarshal(encoded, message) != nil {
		return contract.Refuse(contract.BadInput, "The %s cannot be parsed.", name)
	}
	return nil
}
