// Package wire refuses, as it arrives, what this version of Fabric would wrongly take from the network.
package wire

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/hyperledger/fabric-protos-go/common"
	"github.com/hyperledger/fabric-protos-go/gossip"
	"github.com/hyperledger/fabric-protos-go/orderer"
	"github.com/hyperledger/fabric/protoutil"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/encoding/proto"
)

// Guard wraps gRPC's decoder. It must come before any connection.
func Guard() { encoding.RegisterCodec(guarded{encoding.GetCodec(proto.Name)}) }

type guarded struct{ encoding.Codec }

func (g guarded) Unmarshal(data []byte, message any) error {
	if err := g.Codec.Unmarshal(data, message); err != nil {
		return err
	}
	switch message := message.(type) {
	case *orderer.DeliverResponse:
		return checkBoundaries(message.GetBlock())
	case *gossip.Envelope:
		return errors.New("a library's peers take blocks only from orderers, and do not gossip")
	}
	return nil
}

// A block's hash covers its transactions joined end to end, so no signature covers where one ends (CVE-2023-46132).
// Only one way of cutting them gives whole envelopes in their usual encoding.
func checkBoundaries(block *common.Block) error {
	number := block.GetHeader().GetNumber()
	for at, entry := range block.GetData().GetData() {
		envelope, err := protoutil.UnmarshalEnvelope(entry)
		// Nobody signs the first block.
		isWhole := err == nil && len(envelope.Payload) > 0 && (len(envelope.Signature) > 0 || number == 0)
		if !isWhole || !bytes.Equal(protoutil.MarshalOrPanic(envelope), entry) {
			return fmt.Errorf("entry %d of block %d is not one whole transaction", at, number)
		}
	}
	return nil
}
