package enclave

import (
	"bytes"
	"crypto/mlkem"
	"encoding/base64"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
	"rainforest/chaincode/registry"
)

// sendSecret returns a Transfer of the master secret to another enclave, in base64. It checks that enclave and
// its admission itself, since what the host shows of the registry proves nothing.
func (e *enclave) sendSecret(stub host.Stub, args [][]byte) ([]byte, error) {
	if err := host.RequireAdministrator(stub, e.MSPID); err != nil {
		return nil, err
	}
	if len(args) != 2 {
		return nil, contract.Refuse(contract.BadInput, "The call is __sendSecret(credentials, admission).")
	}
	keys := e.keys.Load()
	if keys == nil || keys.shared == nil {
		return nil, errNoKeys
	}
	recipient, err := registry.ParseApplicant(args[0])
	if err != nil {
		return nil, err
	}
	var admission enclavepb.Admission
	if _, err := host.DecodeText("admission", args[1], &admission); err != nil {
		return nil, err
	}
	own, err := e.checkTwin(keys, recipient)
	if err != nil {
		return nil, err
	}
	if err := recipient.CheckAdmission(keys.secrets.Governors, &admission); err != nil {
		return nil, err
	}
	if err := e.checkRulesAdmit(stub, keys, recipient); err != nil {
		return nil, err
	}
	transferKey, err := mlkem.NewEncapsulationKey768(recipient.Claims.TransferKey)
	if err != nil {
		return nil, contract.Refuse(contract.BadInput, "The other enclave has no transfer key.")
	}
	shared, kemCiphertext := transferKey.Encapsulate()
	transfer := &enclavepb.Transfer{
		Version: protocol.Version, Sender: own, RecipientId: recipient.ID, Admission: &admission, KemCiphertext: kemCiphertext,
	}
	transfer.BoxedSecret = e.transferBox(shared, transfer).seal(keys.secrets.MasterSecret)
	transfer.Signature = keys.signing.Sign(e.Scope.Transfer(transfer))
	return base64.StdEncoding.AppendEncode(nil, encode(transfer)), nil
}

func (e *enclave) checkRulesAdmit(stub host.Stub, keys *keys, recipient *registry.Applicant) error {
	snapshot, err := newSnapshot(stub, keys, e.Clock())
	if err != nil {
		return err
	}
	return e.Contract.Admits(&call{effect: newEffect(), snapshot: snapshot, kind: contract.Public}, recipient.EncodedClaims())
}

// receiveSecret seals the master secret of a Transfer. An enclave that has one keeps it.
func (e *enclave) receiveSecret(stub host.Stub, args [][]byte) ([]byte, error) {
	if err := host.RequireAdministrator(stub, e.MSPID); err != nil {
		return nil, err
	}
	e.initialising.Lock()
	defer e.initialising.Unlock()
	keys := e.keys.Load()
	if len(args) != 1 || keys == nil {
		return nil, contract.Refuse(contract.BadInput, "The call is __receiveSecret(transfer), after __initEnclave.")
	}
	if keys.shared != nil {
		return nil, nil
	}
	secrets := proto.CloneOf(keys.secrets)
	master, err := e.openTransfer(keys, args[0])
	if err != nil {
		return nil, err
	}
	secrets.MasterSecret, secrets.Received = master, true
	registered, err := registry.RequestKey(stub, e.Scope.Chaincode)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(newKeys(e.Scope, secrets).shared.request.EncapsulationKey().Bytes(), registered) {
		return nil, contract.Refuse(contract.Forbidden, "The secret is not the one behind the library's request key.")
	}
	return nil, e.seal(secrets)
}

func (e *enclave) openTransfer(keys *keys, text []byte) ([]byte, error) {
	var transfer enclavepb.Transfer
	if _, err := host.DecodeText("transfer", text, &transfer); err != nil {
		return nil, err
	}
	if transfer.Version != protocol.Version {
		return nil, contract.Refuse(contract.BadInput, "The transfer is not in format version %d.", protocol.Version)
	}
	sender, err := registry.DecodeApplicant(transfer.Sender)
	if err != nil {
		return nil, err
	}
	if _, err := e.checkTwin(keys, sender); err != nil {
		return nil, err
	}
	if !protocol.Verify(sender.Claims.SigningKey, e.Scope.Transfer(&transfer), transfer.Signature) {
		return nil, contract.Refuse(contract.Forbidden, "The sender did not sign the transfer.")
	}
	if shared, err := keys.transfer.Decapsulate(transfer.KemCiphertext); err == nil {
		if master, ok := e.transferBox(shared, &transfer).open(transfer.BoxedSecret); ok && len(master) == secretSize {
			return master, nil
		}
	}
	return nil, contract.Refuse(contract.Forbidden, "The transfer is for another enclave.")
}

// checkTwin demands that another enclave runs this one's code for the same chaincode. It returns this one's encoded credentials.
func (e *enclave) checkTwin(keys *keys, other *registry.Applicant) ([]byte, error) {
	credentials, err := e.credentials(keys)
	if err != nil {
		return nil, err
	}
	encoded := encode(credentials)
	ours, err := protocol.Must(registry.DecodeApplicant(encoded)).Measure(e.Scope.Channel, e.Verifiers)
	if err != nil {
		return nil, err
	}
	theirs, err := other.Measure(e.Scope.Channel, e.Verifiers)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(ours, theirs) || other.Claims.Chaincode != e.Scope.Chaincode {
		return nil, contract.Refuse(contract.Forbidden,
			"The other enclave runs code %x, and this one %x. Every organisation needs the same build.", theirs, ours)
	}
	return encoded, nil
}

func (e *enclave) transferBox(shared []byte, transfer *enclavepb.Transfer) box {
	place := e.Scope.Fields("transfer-key", transfer.RecipientId, transfer.KemCiphertext)
	return box{key: derive(shared, place, secretSize), context: place}
}
