package registry

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

func transferKey(chaincode string, recipientID []byte) string {
	return "transfer/" + chaincode + "/" + hex.EncodeToString(recipientID)
}

// postTransfer keeps the master secret, encrypted, for an enclave that is about to join.
func postTransfer(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 1 {
		return nil, usage("postTransfer(transfer)")
	}
	var transfer enclavepb.Transfer
	encoded, err := host.DecodeText("transfer", args[0], &transfer)
	if err != nil {
		return nil, err
	}
	sender, err := DecodeApplicant(transfer.Sender)
	if err != nil {
		return nil, err
	}
	if err := host.RequireAdministrator(stub, sender.Claims.MspId); err != nil {
		return nil, err
	}
	var known enclavepb.Credentials
	if err := load(stub, credentialsKey(sender.scope.Chaincode, sender.ID), &known); err != nil {
		return nil, err
	}
	if !bytes.Equal(known.Claims, sender.credentials.Claims) ||
		!protocol.Verify(sender.Claims.SigningKey, sender.scope.Transfer(&transfer), transfer.Signature) {
		return nil, contract.Refuse(contract.Forbidden, "No registered enclave signed the transfer.")
	}
	return nil, stub.PutState(transferKey(sender.scope.Chaincode, transfer.RecipientId), encoded)
}

// getTransfer answers with the Transfer for these credentials in base64, or with nothing.
func getTransfer(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 1 {
		return nil, usage("getTransfer(credentials)")
	}
	recipient, err := ParseApplicant(args[0])
	if err != nil {
		return nil, err
	}
	stored, err := stub.GetState(transferKey(recipient.scope.Chaincode, recipient.ID))
	return base64.StdEncoding.AppendEncode(nil, stored), err
}
