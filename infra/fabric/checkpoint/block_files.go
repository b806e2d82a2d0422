package checkpoint

import (
	"errors"
	"iter"
	"os"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/rainforest/blocks"
)

var (
	errUnreadable = errors.New("not a block")
	// errIncomplete is at the very end, where a node that is writing a block leaves part of one.
	errIncomplete = errors.New("part of a block")
)

// blocksIn reads block files in order, and stops at the first thing that is no block. It takes an altered block as it
// stands, since an audit must say how that differs from what was signed.
func blocksIn(paths []string) iter.Seq2[*common.Block, error] {
	return func(yield func(*common.Block, error) bool) {
		for number, path := range paths {
			contents, err := os.ReadFile(path)
			for err == nil && len(contents) > 0 {
				record, rest, isWhole := blocks.Cut(contents)
				if !isWhole && number == len(paths)-1 {
					err = errIncomplete
				} else if block := blocks.Parse(record); block == nil {
					err = errUnreadable
				} else if !yield(block, nil) {
					return
				}
				contents = rest
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}
