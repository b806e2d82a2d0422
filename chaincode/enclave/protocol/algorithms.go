package protocol

import (
	"github.com/cloudflare/circl/sign"
	"github.com/cloudflare/circl/sign/mldsa/mldsa44"
	"github.com/cloudflare/circl/sign/mldsa/mldsa87"
	"github.com/cloudflare/circl/sign/slhdsa"

	"rainforest/chaincode/gen/enclavepb"
)

// schemes are the algorithms that may sign a request, besides [MLDSA65].
var schemes = map[enclavepb.SignatureAlgorithm]sign.Scheme{
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_44:          mldsa44.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_87:          mldsa87.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHA2_128S:  slhdsa.SHA2_128s.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHA2_128F:  slhdsa.SHA2_128f.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHA2_192S:  slhdsa.SHA2_192s.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHA2_192F:  slhdsa.SHA2_192f.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHA2_256S:  slhdsa.SHA2_256s.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHA2_256F:  slhdsa.SHA2_256f.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHAKE_128S: slhdsa.SHAKE_128s.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHAKE_128F: slhdsa.SHAKE_128f.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHAKE_192S: slhdsa.SHAKE_192s.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHAKE_192F: slhdsa.SHAKE_192f.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHAKE_256S: slhdsa.SHAKE_256s.Scheme(),
	enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_SLH_DSA_SHAKE_256F: slhdsa.SHAKE_256f.Scheme(),
}

// VerifierOf returns an algorithm's counterpart of [Verify], or nil for an unknown algorithm.
func VerifierOf(algorithm enclavepb.SignatureAlgorithm) func(publicKey, message, signature []byte) bool {
	if algorithm == MLDSA65 {
		return Verify
	}
	scheme := schemes[algorithm]
	if scheme == nil {
		return nil
	}
	return func(publicKey, message, signature []byte) bool {
		if len(publicKey) != scheme.PublicKeySize() || len(signature) != scheme.SignatureSize() {
			return false
		}
		key, err := scheme.UnmarshalBinaryPublicKey(publicKey)
		return err == nil && scheme.Verify(key, message, signature, nil)
	}
}
