package checkpoint

import (
	"encoding/binary"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"regexp"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
)

var (
	blockFileName = regexp.MustCompile(`^blockfile_\d{6}$`)

	errUnreadable = errors.New("not a block")
	// errIncomplete is at the very end, where a node that is writing a block leaves part of one.
	errIncomplete = errors.New("part of a block")
)

func blockFilesIn(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if blockFileName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths, err
}

// blocksIn reads Fabric's block files in order. Fabric's own reader cannot be used on evidence: it wants an index beside
// the files, repairs what it opens, and panics at damage.
func blocksIn(paths []string) iter.Seq2[*common.Block, error] {
	return func(yield func(*common.Block, error) bool) {
		for number, path := range paths {
			// Fabric starts a new file at 64 MiB.
			contents, err := os.ReadFile(path)
			for file := (decoder{rest: contents}); err == nil && len(file.rest) > 0; {
				var block *common.Block
				if record := file.bytes(); file.failed && number == len(paths)-1 {
					err = errIncomplete
				} else if block, err = parseBlock(record); err == nil && !yield(block, nil) {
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
