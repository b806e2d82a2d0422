package services

import (
	"bytes"
	"crypto/sha256"
	"errors"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(storeCiphertext, getStoredCiphertext, applyToken) }

var errNotOwner = contract.Refuse(contract.Forbidden, "Another API key stored that ciphertext.")

func owns(c *core.Call, record *pb.CiphertextRecord) bool {
	return bytes.Equal(record.Owner, core.APIKeyID(c.APIKey.KeyId))
}

// storeCiphertext leaves one that is stored as it is, so that a repeat cannot undo an update.
func storeCiphertext(c *core.Call, request *pb.StoreCiphertextRequest) (*pb.StoreCiphertextResponse, error) {
	if err := core.CheckSize("`ciphertext`", request.Ciphertext, cores.TDUEShelfSize); err != nil {
		return nil, err
	}
	if _, _, err := cores.TDUEInspect(request.Ciphertext); err != nil {
		return nil, contract.Refuse(contract.BadInput, "`ciphertext` is not a TDUE ciphertext of version 1.")
	}
	id := sha256.Sum256(request.Ciphertext)
	response := &pb.StoreCiphertextResponse{CipherId: id[:]}
	record, err := core.Load[pb.CiphertextRecord](c, cipherKey(id[:]))
	switch {
	case err != nil:
		return nil, err
	case record == nil:
		record = &pb.CiphertextRecord{Owner: core.APIKeyID(c.APIKey.KeyId)}
		return response, putCiphertext(c, id[:], record, request.Ciphertext)
	case !owns(c, record):
		return nil, errNotOwner
	}
	return response, nil
}

func putCiphertext(c *core.Call, id []byte, record *pb.CiphertextRecord, ciphertext []byte) error {
	if err := c.Store(cipherKey(id), record); err != nil {
		return err
	}
	return c.Put(cipherBytesKey(id), ciphertext)
}

func findCiphertext(c *core.Call, id []byte) (*pb.CiphertextRecord, []byte, error) {
	if err := core.CheckSize("`cipherId`", id, sha256.Size); err != nil {
		return nil, nil, err
	}
	record, err := core.Find[pb.CiphertextRecord](c, cipherKey(id), contract.Refuse(contract.NotFound, "No ciphertext has that `cipherId`."))
	if err != nil {
		return nil, nil, err
	}
	ciphertext, err := c.Get(cipherBytesKey(id))
	return record, ciphertext, err
}

func getStoredCiphertext(c *core.Call, request *pb.GetStoredCiphertextRequest) (*pb.GetStoredCiphertextResponse, error) {
	_, ciphertext, err := findCiphertext(c, request.CipherId)
	return &pb.GetStoredCiphertextResponse{Ciphertext: ciphertext}, err
}

// applyToken is for the owner alone, since anyone can build a token that TDUE accepts and nobody can open.
func applyToken(c *core.Call, request *pb.ApplyTokenRequest) (*pb.ApplyTokenResponse, error) {
	if err := core.CheckSize("`token`, with the old public key before it,", request.Token, cores.TDUEPublicKeySize+cores.TDUETokenSize); err != nil {
		return nil, err
	}
	record, ciphertext, err := findCiphertext(c, request.CipherId)
	if err != nil {
		return nil, err
	}
	if !owns(c, record) {
		return nil, errNotOwner
	}
	hash := sha256.Sum256(request.Token)
	if bytes.Equal(record.TokenHash, hash[:]) {
		// A caller who lost the answer sends the same token again.
		return &pb.ApplyTokenResponse{}, nil
	}
	updated, err := updateWith(request.Token[:cores.TDUEPublicKeySize], request.Token[cores.TDUEPublicKeySize:], ciphertext)
	if errors.Is(err, cores.ErrTDUEWorn) {
		return nil, contract.Refuse(contract.Conflict,
			"The ciphertext with that `cipherId` has had its %d updates. Decrypt it, and store it anew.", cores.TDUEMaxHops)
	}
	if err != nil {
		return nil, contract.Refuse(contract.BadInput, "`token` is refused: %v.", err)
	}
	record.TokenHash = hash[:]
	return &pb.ApplyTokenResponse{}, putCiphertext(c, request.CipherId, record, updated)
}

func updateWith(publicKey, token, ciphertext []byte) ([]byte, error) {
	next, err := cores.TDUEAccept(publicKey, token)
	if err != nil {
		return nil, err
	}
	updater, err := cores.NewTDUEUpdater(next, token)
	if err != nil {
		return nil, err
	}
	return updater.Update(0, ciphertext)
}
