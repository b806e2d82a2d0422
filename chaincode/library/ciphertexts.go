package library

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

var errNotOwner = contract.Refuse(contract.Forbidden, "Another API key stored that ciphertext.")

func (c *call) owns(record *pb.CiphertextRecord) bool {
	return bytes.Equal(record.Owner, apiKeyID(c.apiKey.KeyId))
}

// storeCiphertext leaves one that is stored as it is, so that a repeat cannot undo an update.
func storeCiphertext(c *call, request *pb.StoreCiphertextRequest) (*pb.StoreCiphertextResponse, error) {
	if err := checkSize("`ciphertext`", request.Ciphertext, cores.TDUEShelfSize); err != nil {
		return nil, err
	}
	if _, _, err := cores.TDUEInspect(request.Ciphertext); err != nil {
		return nil, contract.Refuse(contract.BadInput, "`ciphertext` is not a TDUE ciphertext of version 1.")
	}
	id := sha256.Sum256(request.Ciphertext)
	response := &pb.StoreCiphertextResponse{CipherId: id[:]}
	record, err := load[pb.CiphertextRecord](c, cipherKey(id[:]))
	switch {
	case err != nil:
		return nil, err
	case record == nil:
		record = &pb.CiphertextRecord{Owner: apiKeyID(c.apiKey.KeyId)}
		return response, cmp.Or(c.store(cipherKey(id[:]), record), c.Put(cipherBytesKey(id[:]), request.Ciphertext))
	case !c.owns(record):
		return nil, errNotOwner
	}
	return response, nil
}

func (c *call) findCiphertext(id []byte) (*pb.CiphertextRecord, []byte, error) {
	if err := checkSize("`cipherId`", id, sha256.Size); err != nil {
		return nil, nil, err
	}
	record, recordErr := load[pb.CiphertextRecord](c, cipherKey(id))
	ciphertext, err := c.Get(cipherBytesKey(id))
	if err = cmp.Or(recordErr, err); record == nil && err == nil {
		err = contract.Refuse(contract.NotFound, "No ciphertext has that `cipherId`.")
	}
	return record, ciphertext, err
}

func getStoredCiphertext(c *call, request *pb.GetStoredCiphertextRequest) (*pb.GetStoredCiphertextResponse, error) {
	_, ciphertext, err := c.findCiphertext(request.CipherId)
	return &pb.GetStoredCiphertextResponse{Ciphertext: ciphertext}, err
}

// applyToken is for the owner alone, since anyone can build a token that TDUE accepts and nobody can open.
func applyToken(c *call, request *pb.ApplyTokenRequest) (*pb.ApplyTokenResponse, error) {
	if err := checkSize("`token`, with the old public key before it,", request.Token, cores.TDUEPublicKeySize+cores.TDUETokenSize); err != nil {
		return nil, err
	}
	record, ciphertext, err := c.findCiphertext(request.CipherId)
	if err != nil {
		return nil, err
	}
	if !c.owns(record) {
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
	return &pb.ApplyTokenResponse{}, cmp.Or(c.store(cipherKey(request.CipherId), record), c.Put(cipherBytesKey(request.CipherId), updated))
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
