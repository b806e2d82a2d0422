package repair

import (
	"encoding/binary"
	"path/filepath"

	"github.com/hyperledger/fabric/rainforest/blocks"
)

// keyIn is how Fabric names a library's key in a database that channels share.
func (f folder) keyIn(name string) []byte { return []byte(f.libraryID + "\x00" + name) }

func (f folder) index(node string) string { return filepath.Join(blocks.Store(f.data, node), "index") }

// recordedHeight is how many blocks a node is known to have had: by its index or, without that, by the remains of one more.
func (f folder) recordedHeight(node string, found blocks.Copy, budget int) (uint64, database, error) {
	index, err := inspectDatabase(f.index(node), f.keyIn("blkMgrInfo"), budget)
	var fields []uint64 // The last file, its size, the last block, and whether there is none.
	for rest := index.value; len(rest) > 0; {
		field, size := binary.Uvarint(rest)
		if size <= 0 {
			break
		}
		fields, rest = append(fields, field), rest[size:]
	}
	switch {
	case len(fields) == 4:
		return fields[2] + 1 - fields[3], index, err
	case found.Tail == blocks.Garbled, found.Tail == blocks.Partial && node == blocks.Peer:
		return found.Height + 1, index, err
	}
	return 0, index, err
}

// faultyPeerDatabase returns the path of one that is damaged, is missing, or does not fit a ledger of that height.
func (f folder) faultyPeerDatabase(height uint64, index database, budget int) (string, error) {
	if index.isDamaged || !index.isPresent && height > 1 {
		return f.index(blocks.Peer), nil
	}
	isActive := func(status []byte) bool { return height < 2 || status != nil && len(status) == 0 }
	// A block's private data is committed just before the block.
	isLevel := func(lastBlock []byte) bool {
		last, size := binary.Uvarint(lastBlock)
		return size <= 0 && height == 0 || size > 0 && (last+1 == height || last == height)
	}
	for _, each := range []struct {
		path string
		key  []byte
		fits func(value []byte) bool
	}{
		{"ledgersData/ledgerProvider", []byte("s" + f.libraryID), isActive},
		{"ledgersData/pvtdataStore", f.keyIn("\x01"), isLevel},
		{path: "ledgersData/stateLeveldb"},
		{path: "ledgersData/configHistory"},
		{path: "ledgersData/bookkeeper"},
		{path: "ledgersData/fileLock"},
		{path: "transientstore"},
		{path: "transientStoreFileLock"},
	} {
		path := f.path(blocks.Peer, each.path)
		found, err := inspectDatabase(path, each.key, budget)
		if err != nil {
			return "", err
		}
		// The peer makes again by itself any of the others that is missing.
		if found.isDamaged || each.fits != nil && (found.isRead || !found.isPresent) && !each.fits(found.value) {
			return path, nil
		}
	}
	return "", nil
}
