package blocks

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"slices"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/hybrid"
	"google.golang.org/protobuf/proto"
)

// A sealChecker finds any accidental change in what an orderer wrote of a block. The signature is checked against the
// certificate beside it, which it covers too. A forger could bring her own: checkpoints are the guard against her.
type sealChecker struct {
	signatories map[string]*hybrid.Signatory
	// The two copies of a block mostly bear one signature, which is then checked once.
	lastSigned, lastSignature []byte
}

func (c *sealChecker) isSound(block *common.Block) bool {
	dataHash, err := protoutil.BlockDataHash(block.Data)
	if err != nil || !bytes.Equal(dataHash, block.Header.DataHash) {
		return false
	}
	metadata := block.Metadata.Metadata
	var seal common.Metadata
	var value common.OrdererBlockMetadata
	if proto.Unmarshal(metadata[signatures], &seal) != nil || proto.Unmarshal(seal.Value, &value) != nil || value.LastConfig == nil {
		return false
	}
	if len(metadata[unused]) > 0 || !bytes.Equal(metadata[lastConfig], wrapped(value.LastConfig)) {
		return false
	}
	// Nobody signs the first block.
	if block.Header.Number == 0 {
		return len(block.Header.PreviousHash) == 0 &&
			bytes.Equal(metadata[signatures], wrapped(&common.OrdererBlockMetadata{LastConfig: &common.LastConfig{}}))
	}
	return len(seal.Signatures) == 1 && c.isSigned(block.Header, seal.Value, seal.Signatures[0])
}

func wrapped(value proto.Message) []byte {
	return protoutil.MarshalOrPanic(&common.Metadata{Value: protoutil.MarshalOrPanic(value)})
}

func (c *sealChecker) isSigned(header *common.BlockHeader, value []byte, signature *common.MetadataSignature) bool {
	signed := slices.Concat(value, signature.SignatureHeader, protoutil.BlockHeaderBytes(header))
	if bytes.Equal(signed, c.lastSigned) && bytes.Equal(signature.Signature, c.lastSignature) {
		return true
	}
	signatureHeader, err := protoutil.UnmarshalSignatureHeader(signature.SignatureHeader)
	if err != nil {
		return false
	}
	signatory := c.signatories[string(signatureHeader.Creator)]
	if signatory == nil {
		signatory = signatoryOf(signatureHeader.Creator)
	}
	if signatory == nil || !signatory.HasSigned(signed, signature.Signature) {
		return false
	}
	c.signatories[string(signatureHeader.Creator)] = signatory
	c.lastSigned, c.lastSignature = signed, signature.Signature
	return true
}

func signatoryOf(creator []byte) *hybrid.Signatory {
	identity, _ := protoutil.UnmarshalSerializedIdentity(creator)
	encoded, _ := pem.Decode(identity.GetIdBytes())
	if encoded == nil {
		return nil
	}
	certificate, err := x509.ParseCertificate(encoded.Bytes)
	if err != nil {
		return nil
	}
	signatory, _ := hybrid.SignatoryOf(certificate)
	return signatory
}
