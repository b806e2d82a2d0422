package library

import (
	"bytes"
	"slices"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

func (w *world) integrator() *person {
	p := w.stranger()
	do[pb.CreateApiKeyResponse](w.founder, "createApiKey", &pb.CreateApiKeyRequest{KeyId: p.keyID, Name: "Shop"})
	return p
}

// storedUnder encrypts a message under a seed, and returns its id on the ledger.
func (p *person) storedUnder(seed []byte) []byte {
	ciphertext := must(cores.TDUEEncrypt(must(cores.TDUEPublicKey(seed)), []byte("fern")))
	return do[pb.StoreCiphertextResponse](p, "storeCiphertext", &pb.StoreCiphertextRequest{Ciphertext: ciphertext}).CipherId
}

func (p *person) stored(id []byte) []byte {
	return do[pb.GetStoredCiphertextResponse](p, "getStoredCiphertext", &pb.GetStoredCiphertextRequest{CipherId: id}).Ciphertext
}

func updateFrom(seed, id []byte) (request *pb.ApplyTokenRequest, next []byte) {
	next, token, err := cores.TDUERotate(seed)
	return &pb.ApplyTokenRequest{CipherId: id, Token: slices.Concat(must(cores.TDUEPublicKey(seed)), must(token, err))}, next
}

func TestAnAPIKeyIsItsWholeHashAndEndsWhenRevoked(t *testing.T) {
	w := newWorld(t)
	p, lookalike, empty := w.integrator(), w.stranger(), &pb.StoreCiphertextRequest{}
	copy(lookalike.keyID, apiKeyID(p.keyID))
	lookalike.refused("storeCiphertext", empty, contract.Forbidden, "no such API key")
	w.founder.refused("createApiKey", &pb.CreateApiKeyRequest{KeyId: lookalike.keyID, Name: "Twin"}, contract.BadInput, "made before")
	p.refused("register", p.registration(), contract.Forbidden, "API key")
	p.refused("storeCiphertext", empty, contract.BadInput, "`ciphertext`")
	do[pb.RevokeApiKeyResponse](w.founder, "revokeApiKey", &pb.RevokeApiKeyRequest{Id: apiKeyID(p.keyID)})
	p.refused("storeCiphertext", empty, contract.Forbidden, "revoked")
}

func TestOnlyItsOwnerUpdatesACiphertextAndOnlyThreeTimes(t *testing.T) {
	w := newWorld(t)
	owner, other, seed := w.integrator(), w.integrator(), random(seedSize)
	id := owner.storedUnder(seed)
	first := &pb.StoreCiphertextRequest{Ciphertext: owner.stored(id)}
	other.refused("storeCiphertext", first, contract.Forbidden, "Another API key")
	stray, _ := updateFrom(random(seedSize), id)
	owner.refused("applyToken", stray, contract.BadInput, "another key")

	for range cores.TDUEMaxHops {
		update, next := updateFrom(seed, id)
		other.refused("applyToken", update, contract.Forbidden, "Another API key")
		do[pb.ApplyTokenResponse](owner, "applyToken", update)
		updated := owner.stored(id)
		do[pb.ApplyTokenResponse](owner, "applyToken", update)
		do[pb.StoreCiphertextResponse](owner, "storeCiphertext", first)
		equal(t, "repeats change nothing", bytes.Equal(owner.stored(id), updated), true)
		equal(t, "message", string(must(cores.TDUEDecrypt(next, updated))), "fern")
		seed = next
	}
	update, _ := updateFrom(seed, id)
	owner.refused("applyToken", update, contract.Conflict, "3 updates")
}
