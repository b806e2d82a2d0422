package enclave

import (
	"bytes"
	"crypto/sha256"
	"time"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
	"rainforest/chaincode/registry"
)

// endorse repeats an enclave's reads and writes as an ordinary transaction, so that Fabric's own
// policy and conflict check apply to them. It uses none of the enclave's keys: any peer can run it.
func (e *enclave) endorse(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 1 {
		return nil, contract.Refuse(contract.BadInput, "The call is __endorse(endorsement).")
	}
	endorsement, err := e.verifyEndorsement(stub, args[0])
	if err != nil {
		return nil, err
	}
	if e.Clock().Sub(time.Unix(endorsement.Time, 0)).Abs() > maxClockSkew {
		return nil, contract.Refuse(contract.Expired,
			"The enclave's time is over %.0f seconds from the peer's. Check the server's clock.", maxClockSkew.Seconds())
	}
	if err := setMarkers(stub, endorsement.Markers); err != nil {
		return nil, err
	}
	if err := repeatReads(stub, endorsement.Reads); err != nil {
		return nil, err
	}
	return nil, applyWrites(stub, endorsement.Writes)
}

func (e *enclave) verifyEndorsement(stub host.Stub, encoded []byte) (*enclavepb.Endorsement, error) {
	if len(encoded) > maxEffectBytes {
		return nil, contract.Refuse(contract.TooLarge, "An endorsement may hold at most %d MiB.", maxEffectBytes/mebibyte)
	}
	var signed enclavepb.SignedEndorsement
	if err := host.Decode("endorsement", encoded, &signed); err != nil {
		return nil, err
	}
	var endorsement enclavepb.Endorsement
	if err := host.Decode("endorsement", signed.Endorsement, &endorsement); err != nil {
		return nil, err
	}
	if signed.Version != protocol.Version || len(endorsement.EnclaveId) != sha256.Size {
		return nil, contract.Refuse(contract.BadInput, "The endorsement is not in format version %d.", protocol.Version)
	}
	key, err := registry.SigningKey(stub, e.Scope.Chaincode, endorsement.EnclaveId)
	if err != nil {
		return nil, err
	}
	if !protocol.Verify(key, e.Scope.Fields("endorsement", signed.Endorsement), signed.Signature) {
		return nil, contract.Refuse(contract.Forbidden, "No registered enclave signed the endorsement.")
	}
	return &endorsement, nil
}

func setMarkers(stub host.Stub, markers []*enclavepb.Marker) error {
	for _, each := range markers {
		key := markerKey(each.RequestId)
		stored, err := stub.GetState(key)
		if err != nil {
			return err
		}
		if len(stored) > 0 {
			return contract.Refuse(contract.Replayed, "A request of this batch was already carried out.")
		}
		if err := stub.PutState(key, marker(each.Receipt)); err != nil {
			return err
		}
	}
	return nil
}

func repeatReads(stub host.Stub, reads []*enclavepb.KeyHash) error {
	for _, read := range reads {
		stored, err := stub.GetState(read.Key)
		if err != nil {
			return err
		}
		if !bytes.Equal(storedHash(stored), read.Hash) {
			return contract.Refuse(contract.Conflict, "A record changed after the enclave read it.")
		}
	}
	return nil
}

// applyWrites takes the values from transient data, so that a block holds each once.
func applyWrites(stub host.Stub, writes []*enclavepb.KeyHash) error {
	values, err := stub.GetTransient()
	if err != nil {
		return err
	}
	for _, write := range writes {
		switch value := values[write.Key]; {
		case !bytes.Equal(storedHash(value), write.Hash):
			err = contract.Refuse(contract.Damaged, "A value is not the one that the enclave signed.")
		case len(value) == 0:
			err = stub.DelState(write.Key)
		default:
			err = stub.PutState(write.Key, value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
