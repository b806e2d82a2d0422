package checkpoint

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/blocks"
)

const digestsSize = 3 * sha256.Size

type digest = [sha256.Size]byte

// digests is what a checkpoint holds of one block. With these for every block, the first one that differs is found
// however the later ones were made to fit.
type digests struct {
	// content adds to the block's hash where each transaction ends, which Fabric's hash of them all leaves open.
	content digest
	// seal covers the orderer's metadata. It is zero where several orderers each sign a copy of their own.
	seal digest
	// verdict covers the peer's metadata: which transactions are valid, and the hash of what they wrote.
	verdict digest
}

const firstOfPeer = common.BlockMetadataIndex_TRANSACTIONS_FILTER

var noVerdict = verdictOf(make([][]byte, len(common.BlockMetadataIndex_name)))

func verdictOf(metadata [][]byte) digest {
	return sha256.Sum256(fields("rainforest/checkpoint/v1/verdict", metadata[firstOfPeer:]...))
}

func digestsOf(block *common.Block, hash []byte) digests {
	content := [][]byte{hash}
	for _, envelope := range block.Data.Data {
		content = append(content, decimal(len(envelope)))
	}
	found := digests{content: sha256.Sum256(fields("rainforest/checkpoint/v1/content", content...)), verdict: verdictOf(block.Metadata.Metadata)}
	if !blocks.IsShared(block) {
		found.seal = sha256.Sum256(fields("rainforest/checkpoint/v1/seal", block.Metadata.Metadata[:firstOfPeer]...))
	}
	return found
}

func (d digests) bytes() []byte { return slices.Concat(d.content[:], d.seal[:], d.verdict[:]) }

func parseDigests(signed []byte) digests {
	return digests{digest(signed), digest(signed[sha256.Size:]), digest(signed[2*sha256.Size:])}
}

// A ledger is one node's blocks, as far as they can be read and follow from each other.
type ledger struct {
	blocks []digests
	hashes []digest
	// flaw is what is wrong with the block after them, unless it is only absent or incomplete.
	flaw         string
	isIncomplete bool
}

func readLedger(folder string) (*ledger, error) {
	paths, err := blocks.FilesIn(folder)
	if err != nil {
		return nil, err
	}
	read := new(ledger)
	var previous []byte
	for block, err := range blocksIn(paths) {
		switch {
		case errors.Is(err, errIncomplete):
			read.isIncomplete = true
		case errors.Is(err, errUnreadable):
			read.flaw = "it cannot be read"
		case err != nil:
			return nil, err
		default:
			read.flaw = flawOf(block, len(read.blocks), previous)
		}
		if read.isIncomplete || read.flaw != "" {
			break
		}
		previous = protoutil.BlockHeaderHash(block.Header)
		read.blocks, read.hashes = append(read.blocks, digestsOf(block, previous)), append(read.hashes, digest(previous))
	}
	return read, nil
}

func flawOf(block *common.Block, number int, previous []byte) string {
	switch {
	case block.Header.Number != uint64(number):
		return "another block stands in its place"
	case !bytes.Equal(block.Header.PreviousHash, previous):
		return "it does not follow the block before it"
	case !bytes.Equal(block.Header.DataHash, protoutil.ComputeBlockDataHash(block.Data)):
		return "its transactions do not match its header"
	}
	return ""
}

// keeper says whose blocks these are. It goes by most of the blocks, since any one of them may be the altered one.
func (l *ledger) keeper() string {
	judged := 0
	for _, block := range l.blocks {
		if block.verdict != noVerdict {
			judged++
		}
	}
	if 2*judged > len(l.blocks) {
		return peer
	}
	return orderer
}

// An Alteration names the first block that is not as it should be.
type Alteration struct {
	Block  int    `json:"block"`
	Reason string `json:"reason"`
}

// firstAlteration is nil if the ledger has every block as it was signed, and any later ones follow from those.
func (l *ledger) firstAlteration(signed *list, isOfPeer bool) *Alteration {
	number := 0
	for _, checkpoint := range signed.checkpoints {
		for wanted := range slices.Chunk(checkpoint.Blocks, digestsSize) {
			if reason := l.difference(number, parseDigests(wanted), isOfPeer); reason != "" {
				return &Alteration{number, reason}
			}
			number++
		}
		if hex.EncodeToString(l.hashes[number-1][:]) != checkpoint.BlockHash {
			return &Alteration{number - 1, "its hash is not the one that was signed"}
		}
	}
	if l.flaw != "" {
		return &Alteration{len(l.blocks), l.flaw}
	}
	return nil
}

func (l *ledger) difference(number int, wanted digests, isOfPeer bool) string {
	if !isOfPeer {
		wanted.verdict = noVerdict
	}
	switch isPresent := number < len(l.blocks); {
	case !isPresent && l.flaw != "":
		return l.flaw
	case !isPresent && l.isIncomplete:
		return "it is cut short"
	case !isPresent:
		return "it is missing, with all after it"
	case l.blocks[number].content != wanted.content:
		return "its transactions are not those that were signed"
	case l.blocks[number].seal != wanted.seal && wanted.seal != digest{}:
		return "the orderer's signature or metadata has changed"
	case l.blocks[number].verdict != wanted.verdict:
		return "its record of which transactions are valid has changed"
	}
	return ""
}
