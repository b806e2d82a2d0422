package main

import (
	"bytes"
	"crypto/sha512"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric-protos-go-apiv2/orderer"
	"github.com/hyperledger/fabric-protos-go-apiv2/orderer/etcdraft"
	"github.com/hyperledger/fabric/common/channelconfig"
	"github.com/hyperledger/fabric/internal/configtxgen/encoder"
	"github.com/hyperledger/fabric/internal/configtxgen/genesisconfig"
	"github.com/hyperledger/fabric/internal/configtxlator/update"
	"github.com/hyperledger/fabric/protoutil"
	"google.golang.org/protobuf/proto"
)

// readBlock returns the configuration too, if the block holds one.
func readBlock(path string) (*common.Block, *common.Config, error) {
	encoded, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	block, err := protoutil.UnmarshalBlock(encoded)
	if err != nil || !protoutil.IsConfigBlock(block) {
		return block, nil, err
	}
	var config common.ConfigEnvelope
	_, err = protoutil.UnmarshalEnvelopeOfType(protoutil.ExtractEnvelopeOrPanic(block, 0), common.HeaderType_CONFIG, &config)
	return block, config.Config, err
}

func inspect(args []string) error {
	block, config, err := readBlock(args[0])
	if err != nil {
		return err
	}
	trusts, err := trustsIn(config)
	if err != nil {
		return err
	}
	// The metadata is left out, since each node has its own.
	hash := sha512.Sum384(protoutil.MarshalOrPanic(&common.Block{Header: block.Header, Data: block.Data}))
	return json.NewEncoder(os.Stdout).Encode(map[string]any{
		"hash":   hex.EncodeToString(hash[:]),
		"number": block.GetHeader().GetNumber(), "trusts": trusts,
	})
}

// propose works the update out afresh, and keeps the file's signatures only if they are on that very update.
// So no administrator signs what another has prepared. The signer's own goes, as its certificate may have changed.
func propose(args []string) error {
	blockFile, configDirectory, file, signer := args[0], args[1], args[2], args[3]
	block, config, err := readBlock(blockFile)
	if err != nil {
		return err
	}
	channel, err := protoutil.GetChannelIDFromBlock(block)
	if err != nil {
		return err
	}
	wanted, err := admitting(config, genesisconfig.Load("Library", configDirectory), channel)
	if err != nil {
		return err
	}
	proposal := &common.ConfigUpdateEnvelope{ConfigUpdate: wanted}
	earlier, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if envelope, err := protoutil.UnmarshalEnvelope(earlier); err == nil {
		if signed, err := protoutil.EnvelopeToConfigUpdate(envelope); err == nil && bytes.Equal(signed.ConfigUpdate, wanted) {
			proposal = signed
		}
	}
	proposal.Signatures = slices.DeleteFunc(proposal.Signatures, func(each *common.ConfigSignature) bool { return signerOf(each) == signer })
	if err := writeUpdate(file, channel, proposal); err != nil {
		return err
	}
	others := []string{}
	for _, signature := range proposal.Signatures {
		others = append(others, signerOf(signature))
	}
	return json.NewEncoder(os.Stdout).Encode(others)
}

func writeUpdate(file, channel string, proposal *common.ConfigUpdateEnvelope) error {
	envelope, err := protoutil.CreateSignedEnvelope(common.HeaderType_CONFIG_UPDATE, channel, nil, proposal, 0, 0)
	if err != nil {
		return err
	}
	return os.WriteFile(file, protoutil.MarshalOrPanic(envelope), 0o600)
}

// admitting returns the encoded update that adds the profile's one organisation, with its orderer.
func admitting(config *common.Config, profile *genesisconfig.Profile, channel string) ([]byte, error) {
	if err := demandHybridKeys(profile.Application.Organizations[0].MSPDir); err != nil {
		return nil, err
	}
	newcomer, err := encoder.NewChannelGroup(profile)
	if err != nil {
		return nil, err
	}
	next := proto.Clone(config).(*common.Config)
	for name, group := range newcomer.Groups {
		maps.Copy(next.ChannelGroup.Groups[name].Groups, group.Groups)
	}
	consensusOf := func(group *common.ConfigGroup) *common.ConfigValue {
		return group.Groups[channelconfig.OrdererGroupKey].Values[channelconfig.ConsensusTypeKey]
	}
	if err := addConsenters(consensusOf(next.ChannelGroup), consensusOf(newcomer)); err != nil {
		return nil, err
	}
	return encodeUpdate(config, next, channel)
}

func encodeUpdate(config, next *common.Config, channel string) ([]byte, error) {
	change, err := update.Compute(config, next)
	if err != nil {
		return nil, err
	}
	change.ChannelId = channel
	return proto.MarshalOptions{Deterministic: true}.Marshal(change)
}

func addConsenters(to, from *common.ConfigValue) error {
	var consensus, other orderer.ConsensusType
	var raft, otherRaft etcdraft.ConfigMetadata
	err := errors.Join(
		proto.Unmarshal(to.Value, &consensus), proto.Unmarshal(consensus.Metadata, &raft),
		proto.Unmarshal(from.Value, &other), proto.Unmarshal(other.Metadata, &otherRaft),
	)
	raft.Consenters = append(raft.Consenters, otherRaft.Consenters...)
	consensus.Metadata = protoutil.MarshalOrPanic(&raft)
	to.Value = protoutil.MarshalOrPanic(&consensus)
	return err
}

// signerOf believes the name. The orderer checks the signature.
func signerOf(signature *common.ConfigSignature) string {
	header, _ := protoutil.UnmarshalSignatureHeader(signature.SignatureHeader)
	identity, _ := protoutil.UnmarshalSerializedIdentity(header.GetCreator())
	return identity.GetMspid()
}
