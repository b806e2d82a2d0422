package registry

import (
	"encoding/hex"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// RequestKey asks the registry, from another chaincode, for its request key. It is nil until a first enclave has registered.
func RequestKey(stub host.Stub, chaincode string) ([]byte, error) {
	stored, err := host.Call(stub, Name, "getIdentity", []byte(chaincode))
	if err != nil {
		return nil, err
	}
	var identity enclavepb.Identity
	err = proto.Unmarshal(stored, &identity)
	return identity.RequestKey, err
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

// SigningKeys asks the registry, from another chaincode, for the keys of all its enclaves.
func SigningKeys(stub host.Stub, chaincode string) (keys [][]byte, err error) {
	stored, err := host.Call(stub, Name, "getSigningKeys", []byte(chaincode))
	if err != nil {
		return nil, err
	}
	var all enclavepb.SigningKeys
	err = proto.Unmarshal(stored, &all)
	for _, key := range all.Keys {
		keys = append(keys, key.PublicKey)
	}
	return keys, err
}
