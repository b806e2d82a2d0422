package checkpoint

import (
	"encoding/binary"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"regexp"

	"github.com/hyperledger/fabric-protos-go/common"
)

var blockFileName = regexp.MustCompile(`^blockfile_\d{6}$`)

// errUnreadable ends the blocks where the bytes are not one. A node that is writing a block also leaves that.
var errUnreadable = errors.New("not a block")

// blocksIn reads Fabric's block files in order. Fabric's own reader cannot be used on evidence: it wants an index beside
// the files, repairs what it opens, and panics at damage.
func blocksIn(folder string) iter.Seq2[*common.Block, error] {
	return func(yield func(*common.Block, error) bool) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, entry := range entries {
			if !blockFileName.MatchString(entry.Name()) {
				continue
			}
			// Fabric starts a new file at 64 MiB.
			contents, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			for file := (decoder{rest: contents}); err == nil && len(file.rest) > 0; {
				var block *common.Block
				if block, err = parseBlock(file.bytes()); err == nil && !yield(block, nil) {
					return
				}
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

func parseBlock(record []byte) (*common.Block, error) {
	d := decoder{rest: record}
	block := &common.Block{
		Header:   &common.BlockHeader{Number: d.number(), DataHash: d.bytes(), PreviousHash: d.bytes()},
		Data:     &common.BlockData{Data: d.list()},
		Metadata: &common.BlockMetadata{Metadata: d.list()},
	}
	if d.failed || len(d.rest) > 0 || len(block.Metadata.Metadata) != len(common.BlockMetadataIndex_name) {
		return nil, errUnreadable
	}
	return block, nil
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
