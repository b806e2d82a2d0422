package services

import (
	"github.com/cloudflare/circl/sign"
	"github.com/cloudflare/circl/sign/mldsa/mldsa44"
	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"github.com/cloudflare/circl/sign/mldsa/mldsa87"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(verifySignature, recordClaim, getClaim) }

var signatureSchemes = map[uint32]sign.Scheme{44: mldsa44.Scheme(), 65: mldsa65.Scheme(), 87: mldsa87.Scheme()}

// isSigned refuses what is malformed, and otherwise says whether the signature verifies.
func isSigned(signed *pb.SignedMessage) (bool, error) {
	scheme, known := signatureSchemes[signed.GetVer()]
	if !known {
		return false, contract.Refuse(contract.BadInput, "`ver` must be 44, 65 or 87.")
	}
	wrongSize := func(field string, want int, got []byte) error {
		return contract.Refuse(contract.BadInput, "`%s` must have %d bytes for %s, not %d.", field, want, scheme.Name(), len(got))
	}
	key, err := scheme.UnmarshalBinaryPublicKey(signed.Pk)
	switch {
	case err != nil:
		return false, wrongSize("pk", scheme.PublicKeySize(), signed.Pk)
	case len(signed.Sig) != scheme.SignatureSize():
		return false, wrongSize("sig", scheme.SignatureSize(), signed.Sig)
	case len(signed.Context) > int(limits.Max_CONTEXT_BYTES):
		return false, contract.Refuse(contract.BadInput, "`context` may have at most %d bytes.", limits.Max_CONTEXT_BYTES)
	}
	return scheme.Verify(key, signed.Msg, signed.Sig, &sign.SignatureOpts{Context: string(signed.Context)}), nil
}

func verifySignature(_ *core.Call, request *pb.VerifySignatureRequest) (*pb.VerifySignatureResponse, error) {
	valid, err := isSigned(request.Signed)
	return &pb.VerifySignatureResponse{Valid: valid}, err
}

func recordClaim(c *core.Call, request *pb.RecordClaimRequest) (*pb.RecordClaimResponse, error) {
	signed, err := isSigned(request.Signed)
	if err != nil {
		return nil, err
	}
	statement, proved, err := cores.VerifyClaim(request.Signed.Msg)
	if err != nil {
		return nil, contract.Refuse(contract.BadInput, "`msg` is not a well-formed claim: %v.", err)
	}
	response := &pb.RecordClaimResponse{Verdict: &pb.Verdict{Valid: signed && proved, Statement: statement}}
	// An ML-DSA signature fits one key and one message, so a record that exists says the same.
	known, err := c.GetRare(claimKey(request.Signed.Sig))
	if known != nil || err != nil || !response.Verdict.Valid {
		return response, err
	}
	return response, c.Store(claimKey(request.Signed.Sig), &pb.ClaimRecord{Statement: statement, Owner: core.APIKeyID(c.APIKey.KeyId)})
}

func getClaim(c *core.Call, request *pb.GetClaimRequest) (*pb.GetClaimResponse, error) {
	if !isSignatureSize(len(request.Sig)) {
		return nil, contract.Refuse(contract.BadInput, "`sig` has %d bytes, which no ML-DSA signature has.", len(request.Sig))
	}
	record, err := core.Find[pb.ClaimRecord](c, claimKey(request.Sig), contract.Refuse(contract.NotFound, "No result is stored for that `sig`."))
	return &pb.GetClaimResponse{Verdict: &pb.Verdict{Valid: true, Statement: record.GetStatement()}}, err
}

func isSignatureSize(size int) bool {
	for _, scheme := range signatureSchemes {
		if scheme.SignatureSize() == size {
			return true
		}
	}
	return false
}
