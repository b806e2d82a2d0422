package registry

import (
	"encoding/hex"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// HasRequestKey asks the registry, from another chaincode, whether a first enclave has registered.
func HasRequestKey(stub host.Stub, chaincode string) (bool, error) {
	identity, err := host.Call(stub, Name, "getIdentity", []byte(chaincode))
	return len(identity) > 0, err
}

// SigningKey asks the registry, from another chaincode, for an enclave's key. It is nil for a stranger.
func SigningKey(stub host.Stub, chaincode string, enclaveID []byte) ([]byte, error) {
	stored, err := host.Call(stub, Name, "getSigningKey", []byte(chaincode), hex.AppendEncode(nil, enclaveID))
	if err != nil {
		return nil, err
	}
	var key enclavepb.SigningKey
	err = proto.Unmarshal(stored, &key)
	return key.PublicKey, err
}
