package blocks

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/protoutil"
)

// frame comes before each exported block. infra/src/blocks/verified.ts reads it.
type frame struct {
	Number             uint64
	Milliseconds       int64
	Hash, PreviousHash [32]byte
	Size               uint32
}

// Export writes the sound blocks from that number on, as an orderer's files hold them.
func Export(out io.Writer, data, libraryID string, from uint64) error {
	ledger, err := Open(data, libraryID)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(out)
	survey, err := ledger.Walk(from, func(block *common.Block) error {
		record := Encode(block)
		before := frame{Number: block.Header.Number, Milliseconds: timeOf(block), Size: uint32(len(record))}
		copy(before.Hash[:], protoutil.BlockHeaderHash(block.Header))
		copy(before.PreviousHash[:], block.Header.PreviousHash)
		if err := binary.Write(buffer, binary.BigEndian, before); err != nil {
			return err
		}
		_, err := buffer.Write(record)
		return err
	})
	if err == nil && survey.HasLostBlock() {
		err = LostBlock(survey.Height)
	}
	return errors.Join(err, buffer.Flush())
}

// timeOf is the latest time that one of its transactions names.
func timeOf(block *common.Block) (milliseconds int64) {
	for _, entry := range block.Data.Data {
		envelope, _ := protoutil.UnmarshalEnvelope(entry)
		if header, err := protoutil.ChannelHeader(envelope); err == nil {
			milliseconds = max(milliseconds, header.Timestamp.AsTime().UnixMilli())
		}
	}
	return milliseconds
}
