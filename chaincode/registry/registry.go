// Package registry is the chaincode that records which enclaves may write for another chaincode.
// It runs outside any enclave and holds no secret. Arguments are text, with messages in base64,
// since an administrator passes them on a command line.
package registry

import (
	"bytes"
	"encoding/hex"
	"strconv"

	"github.com/hyperledger/fabric-chaincode-go/shim"
	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// Name is the registry's chaincode name, as in Fabric Private Chaincode.
const Name = "ercc"

// Verifiers lists the kinds of evidence that the registry accepts.
type Verifiers map[string]attestation.Verifier

// New returns the registry's chaincode.
func New(verifiers Verifiers) shim.Chaincode {
	return host.Functions{
		"registerEnclave": verifiers.registerEnclave,
		"isRegistered":    isRegistered,
		"getIdentity":     getIdentity,
		"getSigningKey":   getSigningKey,
		"getSigningKeys":  getSigningKeys,
		"postTransfer":    postTransfer,
		"getTransfer":     getTransfer,
	}
}

func identityKey(chaincode string) string { return "identity/" + chaincode }

func credentialsKey(chaincode string, enclaveID []byte) string {
	return "credentials/" + chaincode + "/" + hex.EncodeToString(enclaveID)
}

func signingKeyKey(chaincode, enclaveIDHex string) string {
	return "signing-key/" + chaincode + "/" + enclaveIDHex
}

func usage(form string) error { return contract.Refuse(contract.BadInput, "The call is %s.", form) }

// isRegistered answers "true" if exactly these credentials are stored, and otherwise "false".
func isRegistered(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 1 {
		return nil, usage("isRegistered(credentials)")
	}
	applicant, err := ParseApplicant(args[0])
	if err != nil {
		return nil, err
	}
	stored, err := stub.GetState(credentialsKey(applicant.scope.Chaincode, applicant.ID))
	return strconv.AppendBool(nil, bytes.Equal(stored, applicant.encoded)), err
}

// getIdentity answers with an encoded Identity, or with nothing.
func getIdentity(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 1 {
		return nil, usage("getIdentity(chaincode)")
	}
	return stub.GetState(identityKey(string(args[0])))
}

// getSigningKey answers with an encoded SigningKey, or with nothing.
func getSigningKey(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 2 {
		return nil, usage("getSigningKey(chaincode, enclave id in hex)")
	}
	return stub.GetState(signingKeyKey(string(args[0]), string(args[1])))
}

// getSigningKeys answers with encoded SigningKeys.
func getSigningKeys(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 1 {
		return nil, usage("getSigningKeys(chaincode)")
	}
	// "g" follows every hexadecimal digit.
	rows, err := stub.GetStateByRange(signingKeyKey(string(args[0]), ""), signingKeyKey(string(args[0]), "g"))
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all enclavepb.SigningKeys
	for rows.HasNext() {
		row, err := rows.Next()
		if err != nil {
			return nil, err
		}
		key := new(enclavepb.SigningKey)
		if err := proto.Unmarshal(row.Value, key); err != nil {
			return nil, err
		}
		all.Keys = append(all.Keys, key)
	}
	return proto.Marshal(&all)
}
