package blocks

import (
	"bytes"
	"fmt"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric-protos-go-apiv2/orderer/etcdraft"
	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/hybrid"
	"google.golang.org/protobuf/proto"
)

// A Ledger is the files of both copies. Either may have none.
type Ledger struct{ Orderer, Peer []File }

// Open is safe while the nodes write. It lists the peer's files first, so a lone orderer's are never the older.
func Open(data, libraryID string) (ledger Ledger, err error) {
	if ledger.Peer, err = listFiles(Folder(data, Peer, libraryID)); err != nil {
		return ledger, err
	}
	ledger.Orderer, err = listFiles(Folder(data, Orderer, libraryID))
	return ledger, err
}

// LastFileStart is the first block that either copy has in its last file.
func (l Ledger) LastFileStart() (uint64, error) {
	var starts [2]uint64
	for node, files := range [][]File{l.Orderer, l.Peer} {
		for at := len(files) - 1; at > 0 && starts[node] == 0; at-- {
			s := scanner{files: files[at : at+1], seals: newSealChecker()}
			first, err := s.next()
			s.close()
			if err != nil {
				return 0, err
			}
			starts[node] = first.GetHeader().GetNumber()
		}
	}
	return min(starts[0], starts[1]), nil
}

func newSealChecker() *sealChecker { return &sealChecker{signatories: map[string]*hybrid.Signatory{}} }

// A Copy is what a walk found of one node's blocks.
type Copy struct {
	// Height is the number after its last sound block, which ends at the offset End of the file EndFile.
	Height  uint64
	EndFile int
	End     int64
	Tail    Tail
	// Flaws counts the blocks below Height that are damaged, missing, or come after something that is no block.
	Flaws     uint64
	FirstFlaw uint64
}

func (c *Copy) addFlaws(first, count uint64) {
	if c.Flaws == 0 {
		c.FirstFlaw = first
	}
	c.Flaws += count
}

// A Survey is what a walk found of both.
type Survey struct {
	Orderer, Peer Copy
	// Height is the first number that is sound in neither, and Last is the block before it, if the walk came by that.
	Height uint64
	Last   *common.Block
	// IsBroken says that later blocks follow, or that the copies have two different blocks of that number.
	IsBroken bool
}

// HasLostBlock judges by the files alone whether the ledger had a block at Height. Part of one in a single copy is no
// such sign: that node may have been writing it.
func (s *Survey) HasLostBlock() bool {
	isMarked := func(c Copy) bool { return c.Height == s.Height && (c.Tail == Partial || c.Tail == Garbled) }
	isSpoilt := func(c, other Copy) bool {
		return isMarked(c) && c.Tail == Garbled && (other.Height < s.Height || other.Tail != Clean)
	}
	return s.IsBroken || isSpoilt(s.Orderer, s.Peer) || isSpoilt(s.Peer, s.Orderer) ||
		isMarked(s.Orderer) && isMarked(s.Peer) && !IsShared(s.Last)
}

// LostBlock is the error for a block that neither copy has whole. Its code is for infra/src/blocks.
func LostBlock(number uint64) error {
	//lint:ignore ST1005 The operator is shown this sentence as it is.
	return fmt.Errorf("DAMAGED: Block %d of the ledger is damaged or missing in both copies, the orderer's and the peer's.", number)
}

// RaftOf returns a block's place in Raft's log, and the orderers at that time. The first block has neither.
func RaftOf(block *common.Block) *etcdraft.BlockMetadata {
	raft := new(etcdraft.BlockMetadata)
	if block != nil {
		if metadata, err := protoutil.GetConsenterMetadataFromBlock(block); err == nil {
			_ = proto.Unmarshal(metadata.Value, raft) // The orderer's signature covers it.
		}
	}
	return raft
}

// IsShared says whether the channel had several orderers at that block.
func IsShared(block *common.Block) bool { return len(RaftOf(block).ConsenterIds) > 1 }

// A cursor is one copy during a walk.
type cursor struct {
	scanner
	found *Copy
	ahead *common.Block
}

// peek returns the copy's sound block of that number, if it has one.
func (c *cursor) peek(number, from uint64) (block *common.Block, err error) {
	for c.ahead == nil || c.ahead.Header.Number < number {
		if c.ahead != nil && number == from {
			c.found.Height, c.found.EndFile, c.found.End, c.skipped = c.ahead.Header.Number+1, c.at, c.offset, Clean
		} else if c.ahead != nil {
			c.skipped = Garbled
		}
		if c.ahead, err = c.next(); c.ahead == nil {
			c.found.Tail = c.skipped
			return nil, err
		}
	}
	if c.ahead.Header.Number > number {
		return nil, nil
	}
	return c.ahead, nil
}

// pass records the block that peek returned.
func (c *cursor) pass(from uint64, isSound bool) {
	number, expected := c.ahead.Header.Number, max(c.found.Height, from)
	if number > expected {
		c.found.addFlaws(expected, number-expected)
	}
	if !isSound || number == expected && c.skipped != Clean {
		c.found.addFlaws(number, 1)
	}
	c.found.Height, c.found.EndFile, c.found.End = number+1, c.at, c.offset
	c.ahead, c.skipped = nil, Clean
}

// Walk hands visit each block from that number on, in the orderer's form, from whichever copy has it sound. It goes on
// until visit fails or neither copy has the next.
func (l Ledger) Walk(from uint64, visit func(*common.Block) error) (*Survey, error) {
	survey, seals := &Survey{Height: from}, newSealChecker()
	orderer := &cursor{scanner: scanner{files: l.Orderer, seals: seals}, found: &survey.Orderer}
	peer := &cursor{scanner: scanner{files: l.Peer, seals: seals}, found: &survey.Peer}
	for _, each := range []*cursor{orderer, peer} {
		defer each.close()
		// The block before shows where this copy ends, if it has no later one.
		if err := each.seek(max(from, 1) - 1); err != nil {
			return nil, err
		}
	}
	var previousHash []byte
	var lastJudged *common.Block
	for ; ; survey.Height++ {
		var both [2]*common.Block
		for node, each := range []*cursor{orderer, peer} {
			block, err := each.peek(survey.Height, from)
			if err != nil {
				return nil, err
			}
			if previousHash == nil || bytes.Equal(block.GetHeader().GetPreviousHash(), previousHash) {
				both[node] = block
			}
		}
		ordered, judged := both[0], both[1]
		if ordered == nil && judged == nil || ordered != nil && judged != nil && !proto.Equal(ordered.Header, judged.Header) {
			survey.IsBroken = orderer.ahead != nil || peer.ahead != nil
			return survey, nil
		}
		if ordered != nil {
			metadata := ordered.Metadata.Metadata
			orderer.pass(from, len(metadata[validity])+len(metadata[commitHash]) == 0)
			survey.Last = asOrdered(ordered)
		} else {
			survey.Last = asOrdered(judged)
		}
		if judged != nil {
			isSound := hasSoundVerdict(judged, lastJudged)
			if peer.pass(from, isSound); !isSound {
				judged = nil
			}
		}
		previousHash, lastJudged = protoutil.BlockHeaderHash(survey.Last.Header), judged
		if err := visit(survey.Last); err != nil {
			return nil, err
		}
	}
}
