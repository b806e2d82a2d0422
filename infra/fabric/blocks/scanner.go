package blocks

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"
	"syscall"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
)

const pageSize = 4096

// Tail is what follows the last sound block of a copy.
type Tail int

const (
	Clean Tail = iota
	// Partial is the start of a block, as a node leaves it while it writes, or when it is killed then.
	Partial
	Zeros
	Garbled
)

// A scanner finds the sound blocks of one copy, also those that lie behind damage.
type scanner struct {
	files []File
	seals *sealChecker
	// at and offset are where the next block should start.
	at     int
	offset int64
	open   *os.File
	// skipped is what it has passed over since the last block.
	skipped Tail
}

func (s *scanner) moveTo(at int, offset int64) {
	if s.open != nil && at != s.at {
		s.close()
	}
	s.at, s.offset = at, offset
}

func (s *scanner) close() {
	_ = s.open.Close() // It was only read.
	s.open = nil
}

// read gives zeros for a sector that the disk cannot read, and less than was asked for at the file's end.
func (s *scanner) read(offset, size int64) (contents []byte, err error) {
	if s.open == nil {
		if s.open, err = os.Open(s.files[s.at].Path); err != nil {
			return nil, err
		}
	}
	contents = make([]byte, max(0, min(size, s.files[s.at].Size-offset)))
	for done := 0; done < len(contents); done += pageSize - int((offset+int64(done))%pageSize) {
		count, err := s.open.ReadAt(contents[done:], offset+int64(done))
		if done += count; err == nil || err == io.EOF {
			return contents[:done], nil
		} else if !errors.Is(err, syscall.EIO) {
			return nil, err
		}
	}
	return contents, nil
}

// heading is what the first bytes of a record claim.
type heading struct {
	// size counts the length before the record too.
	size   int64
	number uint64
}

const headingSize = 2*binary.MaxVarintLen64 + 1

func headingOf(start []byte) (heading, bool) {
	d := decoder{rest: start}
	length := d.number()
	prefix := len(start) - len(d.rest)
	number := d.number()
	isPlausible := len(d.rest) > 0 && d.rest[0] == sha256.Size && length > sha256.Size && length < 1<<32
	return heading{int64(prefix) + int64(length), number}, isPlausible
}

// seek goes to a place at or before that block, without reading the blocks before it.
func (s *scanner) seek(number uint64) error {
	defer func() { s.skipped = Clean }()
	for at := len(s.files) - 1; at >= 0 && number > 0; at-- {
		s.moveTo(at, 0)
		first, err := s.next()
		if err != nil {
			return err
		}
		if first != nil && first.Header.Number <= number {
			s.moveTo(at, 0)
			return s.hop(first.Header.Number, number)
		}
	}
	s.moveTo(0, 0)
	return nil
}

// hop follows the records' lengths for as long as each leads to the next number.
func (s *scanner) hop(number, wanted uint64) error {
	for offset := s.offset; number <= wanted; number++ {
		start, err := s.read(offset, headingSize)
		found, ok := headingOf(start)
		if err != nil || !ok || found.number != number || offset+found.size > s.files[s.at].Size {
			return err
		}
		s.offset, offset = offset, offset+found.size
	}
	return nil
}

// next returns nil at the end.
func (s *scanner) next() (*common.Block, error) {
	for ; s.at < len(s.files); s.moveTo(s.at+1, 0) {
		if s.offset == s.files[s.at].Size {
			continue
		}
		start, err := s.read(s.offset, headingSize)
		if err != nil {
			return nil, err
		}
		if found, ok := headingOf(start); ok {
			contents, err := s.read(s.offset, found.size)
			if err != nil {
				return nil, err
			}
			if block := s.take(contents, s.offset); block != nil {
				return block, nil
			}
		}
		if block, err := s.search(); block != nil || err != nil {
			return block, err
		}
	}
	return nil, nil
}

// take moves past the block at the start of contents, if that is sound.
func (s *scanner) take(contents []byte, offset int64) *common.Block {
	record, rest, _ := Cut(contents)
	block := Parse(record)
	if block == nil || !s.seals.isSound(block) {
		return nil
	}
	s.offset = offset + int64(len(contents)-len(rest))
	return block
}

// search tries every later place in this file, since a damaged length hides where the next block starts.
func (s *scanner) search() (*common.Block, error) {
	const window = 1 << 20
	from, size := s.offset, s.files[s.at].Size
	kind := Zeros
	for offset := from; offset < size; offset += window {
		contents, err := s.read(offset, window+headingSize+2*sha256.Size)
		if err != nil {
			return nil, err
		}
		if kind == Zeros && slices.ContainsFunc(contents, func(each byte) bool { return each != 0 }) {
			kind = Garbled
		}
		if found, ok := headingOf(contents); offset == from && kind == Garbled && (ok && from+found.size > size || len(contents) < headingSize) {
			kind = Partial
		}
		for at := range min(window, len(contents)) {
			found, ok := headingOf(contents[at:])
			if place := offset + int64(at); ok && place+found.size <= size && hasTwoHashes(contents[at:]) {
				record, err := s.read(place, found.size)
				if err != nil {
					return nil, err
				}
				if block := s.take(record, place); block != nil {
					s.skipped = Garbled
					return block, nil
				}
			}
		}
	}
	if s.skipped != Clean || kind == Partial && s.at < len(s.files)-1 {
		kind = Garbled
	}
	s.skipped = kind
	return nil, nil
}

// hasTwoHashes spares a search the reading of most records that only look like a block.
func hasTwoHashes(start []byte) bool {
	d := decoder{rest: start}
	d.number()
	number := d.number()
	return len(d.bytes()) == sha256.Size && (d.number() == sha256.Size || number == 0)
}
