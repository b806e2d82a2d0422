// Package blocks reads the two copies of a data folder's ledger, the orderer's and the peer's, and tells sound blocks from
// damaged ones. Fabric's own reader cannot: it wants an index beside the files, cuts what it opens, and panics at damage.
package blocks

import (
	"encoding/binary"
	"slices"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
)

const (
	signatures = common.BlockMetadataIndex_SIGNATURES
	//lint:ignore SA1019 Every block still has this entry.
	lastConfig = common.BlockMetadataIndex_LAST_CONFIG
	validity   = common.BlockMetadataIndex_TRANSACTIONS_FILTER
	//lint:ignore SA1019 Likewise.
	unused     = common.BlockMetadataIndex_ORDERER
	commitHash = common.BlockMetadataIndex_COMMIT_HASH
)

// Cut takes the first record off a block file's contents, unless they end within it.
func Cut(contents []byte) (record, rest []byte, isWhole bool) {
	d := decoder{rest: contents}
	record = d.bytes()
	return record, d.rest, !d.failed
}

// Parse returns nil for a record that is no block.
func Parse(record []byte) *common.Block {
	d := decoder{rest: record}
	block := &common.Block{
		Header:   &common.BlockHeader{Number: d.number(), DataHash: d.bytes(), PreviousHash: d.bytes()},
		Data:     &common.BlockData{Data: d.list()},
		Metadata: &common.BlockMetadata{Metadata: d.list()},
	}
	if d.failed || len(d.rest) > 0 || len(block.Metadata.Metadata) != len(common.BlockMetadataIndex_name) {
		return nil
	}
	return block
}

// Encode gives a block as it stands in a block file, after its length.
func Encode(block *common.Block) []byte {
	record := appendSized(binary.AppendUvarint(nil, block.Header.Number), block.Header.DataHash, block.Header.PreviousHash)
	for _, list := range [][][]byte{block.Data.Data, block.Metadata.Metadata} {
		record = appendSized(binary.AppendUvarint(record, uint64(len(list))), list...)
	}
	return appendSized(nil, record)
}

func appendSized(to []byte, values ...[]byte) []byte {
	for _, value := range values {
		to = append(binary.AppendUvarint(to, uint64(len(value))), value...)
	}
	return to
}

// asOrdered leaves out what a peer adds to a block.
func asOrdered(block *common.Block) *common.Block {
	metadata := slices.Clone(block.Metadata.Metadata)
	metadata[validity], metadata[commitHash] = nil, nil
	return &common.Block{Header: block.Header, Data: block.Data, Metadata: &common.BlockMetadata{Metadata: metadata}}
}

// A decoder gives only zero values after its first failure.
type decoder struct {
	rest   []byte
	failed bool
}

func (d *decoder) number() uint64 {
	value, size := binary.Uvarint(d.rest)
	if size != len(binary.AppendUvarint(nil, value)) {
		*d = decoder{failed: true}
		return 0
	}
	d.rest = d.rest[size:]
	return value
}

func (d *decoder) bytes() (value []byte) {
	if size := d.number(); size <= uint64(len(d.rest)) {
		value, d.rest = d.rest[:size], d.rest[size:]
	} else {
		*d = decoder{failed: true}
	}
	return value
}

func (d *decoder) list() (values [][]byte) {
	for count := d.number(); count > 0 && !d.failed; count-- {
		values = append(values, d.bytes())
	}
	return values
}
