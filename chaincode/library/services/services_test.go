package services_test

import (
	"bytes"
	"slices"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func updateFrom(seed, id []byte) (request *pb.ApplyTokenRequest, next []byte) {
	next, token, err := cores.TDUERotate(seed)
	return &pb.ApplyTokenRequest{CipherId: id, Token: slices.Concat(Must(cores.TDUEPublicKey(seed)), Must(token, err))}, next
}

func TestAnAPIKeyIsItsWholeHashAndEndsWhenRevoked(t *testing.T) {
	w := NewWorld(t)
	p, lookalike, empty := w.Integrator(), w.Stranger(), &pb.StoreCiphertextRequest{}
	copy(lookalike.KeyID, core.APIKeyID(p.KeyID))
	lookalike.Refused("storeCiphertext", empty, contract.Forbidden, "no such API key")
	w.Founder.Refused("createApiKey", &pb.CreateApiKeyRequest{KeyId: lookalike.KeyID, Name: "Twin"}, contract.BadInput, "made before")
	p.Refused("register", p.Registration(), contract.Forbidden, "API key")
	p.Refused("storeCiphertext", empty, contract.BadInput, "`ciphertext`")
	Do[pb.RevokeApiKeyResponse](w.Founder, "revokeApiKey", &pb.RevokeApiKeyRequest{Id: core.APIKeyID(p.KeyID)})
	p.Refused("storeCiphertext", empty, contract.Forbidden, "revoked")
}

func TestOnlyItsOwnerUpdatesACiphertextAndOnlyThreeTimes(t *testing.T) {
	w := NewWorld(t)
	owner, other, seed := w.Integrator(), w.Integrator(), Random(SeedSize)
	id := owner.StoredUnder(seed)
	first := &pb.StoreCiphertextRequest{Ciphertext: owner.Stored(id)}
	other.Refused("storeCiphertext", first, contract.Forbidden, "Another API key")
	stray, _ := updateFrom(Random(SeedSize), id)
	owner.Refused("applyToken", stray, contract.BadInput, "another key")

	for range cores.TDUEMaxHops {
		update, next := updateFrom(seed, id)
		other.Refused("applyToken", update, contract.Forbidden, "Another API key")
		Do[pb.ApplyTokenResponse](owner, "applyToken", update)
		updated := owner.Stored(id)
		Do[pb.ApplyTokenResponse](owner, "applyToken", update)
		Do[pb.StoreCiphertextResponse](owner, "storeCiphertext", first)
		Equal(t, "repeats change nothing", bytes.Equal(owner.Stored(id), updated), true)
		Equal(t, "message", string(Must(cores.TDUEDecrypt(next, updated))), "fern")
		seed = next
	}
	update, _ := updateFrom(seed, id)
	owner.Refused("applyToken", update, contract.Conflict, "3 updates")
}
