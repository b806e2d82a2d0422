package librarytest

import (
	"slices"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"

	pb "rainforest/chaincode/gen/librarypb"
)

// StewardKeys makes up a public key that has her key's id.
func (p *Person) StewardKeys() *pb.StewardKeys {
	publicKey := slices.Concat(p.KeyID, make([]byte, mldsa65.PublicKeySize-len(p.KeyID)))
	return &pb.StewardKeys{PublicKey: publicKey, EncapsulationKey: p.KEM.EncapsulationKey().Bytes()}
}

// Steward appoints one, in place of any other.
func (w *World) Steward() *Person {
	p := w.Stranger()
	p.Account = Do[pb.AppointStewardResponse](w.Founder, "appointSteward", &pb.AppointStewardRequest{Keys: p.StewardKeys()}).Account
	return p
}
