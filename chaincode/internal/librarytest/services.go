package librarytest

import (
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

func (w *World) Integrator() *Person {
	p := w.Stranger()
	Do[pb.CreateApiKeyResponse](w.Founder, "createApiKey", &pb.CreateApiKeyRequest{KeyId: p.KeyID, Name: "Shop"})
	return p
}

// StoredUnder encrypts a message under a seed, and returns its id on the ledger.
func (p *Person) StoredUnder(seed []byte) []byte {
	ciphertext := Must(cores.TDUEEncrypt(Must(cores.TDUEPublicKey(seed)), []byte("fern")))
	return Do[pb.StoreCiphertextResponse](p, "storeCiphertext", &pb.StoreCiphertextRequest{Ciphertext: ciphertext}).CipherId
}

func (p *Person) Stored(id []byte) []byte {
	return Do[pb.GetStoredCiphertextResponse](p, "getStoredCiphertext", &pb.GetStoredCiphertextRequest{CipherId: id}).Ciphertext
}
