package repair

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/blocks"
)

// A Fault tells the operator what is damaged, in a sentence, and what is done about it, in a clause.
type Fault struct {
	Damage string `json:"damage"`
	Remedy string `json:"remedy"`
}

// A diagnosis of a stopped ledger has changed nothing yet.
type diagnosis struct {
	folder
	ledger blocks.Ledger
	survey *blocks.Survey
	faults []Fault
	// isLost says that the ledger had a block at the survey's height, which nothing here can bring back.
	isLost bool
	// steps mend the faults. They make the orderer's copy whole before they touch the peer's.
	steps []func() error
}

func (d *diagnosis) add(damage, remedy string) { d.faults = append(d.faults, Fault{damage, remedy}) }

// diagnose reads the blocks from that number on, and that many bytes of each database.
func (f folder) diagnose(ledger blocks.Ledger, from uint64, budget int) (*diagnosis, error) {
	survey, err := ledger.Walk(from, func(*common.Block) error { return nil })
	if err != nil {
		return nil, err
	}
	d := &diagnosis{folder: f, ledger: ledger, survey: survey}
	orderer, peer := survey.Orderer, survey.Peer
	ordererHad, ordererIndex, err := f.recordedHeight(blocks.Orderer, orderer, budget)
	if err != nil {
		return nil, err
	}
	peerHad, peerIndex, err := f.recordedHeight(blocks.Peer, peer, budget)
	if err != nil {
		return nil, err
	}
	admission, err := f.admission()
	if err != nil {
		return nil, err
	}
	isShared := admission > 0 || blocks.IsShared(survey.Last)
	// Other organisations can give back the last blocks, but not one from the middle.
	d.isLost = survey.IsBroken || survey.Last == nil && max(ordererHad, peerHad) > 0 || !isShared && peerHad > survey.Height
	if d.isLost {
		return d, nil
	}

	peerDamage := damageOf(blocks.Peer, peer, peerHad)
	if peerDamage == "" {
		if path, err := f.faultyPeerDatabase(peer.Height, peerIndex, budget); err != nil {
			return nil, err
		} else if path != "" {
			peerDamage = fmt.Sprintf("The peer's database %s is damaged or missing.", path)
		}
	}
	// A peer gets its first block when it joins, and in a consortium it can get any from another's orderer.
	if survey.Height > 1 && (!isShared || peerDamage != "" || orderer.Height == 0) {
		ordererHad = max(ordererHad, survey.Height)
	}
	height := d.mendOrderer(ordererHad, ordererIndex)
	// Until it has copied the block that admitted it, a newcomer's orderer is no member of Raft.
	if height > admission {
		if err := d.mendLog(height, ordererHad, isShared); err != nil {
			return nil, err
		}
	}
	if peerDamage != "" {
		d.add(peerDamage, "the peer builds its copy again from the orderer's")
		d.steps = append(d.steps, func() error { return f.discard(f.path(blocks.Peer)) })
	} else {
		d.mendTail(blocks.Peer, ledger.Peer, peer)
	}
	return d, nil
}

// admission is the number of the block that let this organisation in, or 0 for the founder.
func (f folder) admission() (uint64, error) {
	encoded, err := os.ReadFile(filepath.Join(f.data, "channel", "admission.block"))
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	block, err := protoutil.UnmarshalBlock(encoded)
	return block.GetHeader().GetNumber(), err
}

// damageOf is empty if a copy that has been that high has all its blocks.
func damageOf(node string, found blocks.Copy, had uint64) string {
	first, count := found.FirstFlaw, found.Flaws
	if count == 0 {
		first = found.Height
	}
	if count += max(had, found.Height) - found.Height; count == 0 {
		return ""
	} else if count == 1 {
		return fmt.Sprintf("Block %d of the %s's copy is damaged or missing.", first, node)
	}
	return fmt.Sprintf("%d blocks of the %s's copy are damaged or missing, of which the first is block %d.", count, node, first)
}

func tailDamageOf(node string) string {
	return fmt.Sprintf("The %s's blocks are followed by bytes that are no block.", node)
}

func (d *diagnosis) mendTail(node string, files []blocks.File, found blocks.Copy) {
	if found.Tail == blocks.Clean {
		return
	}
	// A node that is killed often leaves part of a block, of which nobody has been told.
	if found.Tail != blocks.Partial {
		d.add(tailDamageOf(node), "cutting them off")
	}
	d.steps = append(d.steps, func() error { return cutTail(files, found) })
}

// mendOrderer returns how high its copy will be.
func (d *diagnosis) mendOrderer(had uint64, index database) uint64 {
	found, height := d.survey.Orderer, d.survey.Height
	dropIndex := func() error { return d.discard(d.index(blocks.Orderer)) }
	damage := damageOf(blocks.Orderer, found, had)
	switch {
	case damage == "":
		if d.mendTail(blocks.Orderer, d.ledger.Orderer, found); index.isDamaged {
			d.add("The index of the orderer's blocks is damaged.", "the orderer builds it again")
			d.steps = append(d.steps, dropIndex)
		}
		return found.Height
	case found.Flaws > 0:
		d.steps = append(d.steps, func() error {
			return d.replace(func(draft string) error {
				return appendBlocks(filepath.Join(draft, "blocks", "chains", d.libraryID), blocks.Copy{}, d.ledger, height)
			})
		})
	default:
		folder := blocks.Folder(d.data, blocks.Orderer, d.libraryID)
		d.steps = append(d.steps, dropIndex,
			func() error { return cutTail(d.ledger.Orderer, found) },
			func() error {
				return appendBlocks(folder, found, blocks.Ledger{Peer: d.ledger.Peer}, min(height, d.survey.Peer.Height))
			},
			func() error { return errors.Join(flushAll(d.path(blocks.Orderer)), flush(d.path())) },
		)
	}
	if had > height {
		d.add(damage, "the orderer takes from the peer's copy and from Raft")
	} else {
		d.add(damage, "the orderer takes from the peer's copy")
	}
	return height
}

func (d *diagnosis) mendLog(height, had uint64, isShared bool) error {
	log, err := readRaftLog(d.path(blocks.Orderer, "wal", d.libraryID), d.path(blocks.Orderer, "snapshots", d.libraryID))
	if err != nil {
		return err
	}
	last := d.survey.Last
	if height < d.survey.Height {
		if last, err = blockIn(d.ledger.Orderer, height-1); err != nil {
			return err
		}
	}
	index, saved := blocks.RaftOf(last).RaftIndex, log.salvage(last, isShared)
	// A restored member's log is empty until a leader fills it.
	isShort := log.lastIndex() < max(index, 1) && !(isShared && log.lastIndex() == 0)
	isOutOfReach := !isShared && heightAfter(log.snapshot.Data) > height+1
	isSound := log.isPresent && !log.isDamaged && !isShort && !isOutOfReach
	// At the first block there is no Raft to take up: without a log the orderer starts one.
	isFresh := index == 0 && !isShared && !isSound
	if isFresh {
		saved = salvage{}
	}
	d.isLost = !isShared && max(had, heightAfter(log.snapshot.Data)) > saved.reach(height)
	if isSound || isFresh && !log.isPresent {
		return nil
	}
	d.add("The orderer's Raft log is damaged or missing.", "making the log again from the blocks")
	d.steps = append(d.steps, func() error {
		return d.replace(func(draft string) error {
			logs, snapshots := filepath.Join(draft, "wal"), filepath.Join(draft, "snapshots")
			if err := errors.Join(os.Mkdir(logs, 0o700), os.Mkdir(snapshots, 0o700)); err != nil || isFresh {
				return err
			}
			return saved.write(filepath.Join(logs, d.libraryID), filepath.Join(snapshots, d.libraryID))
		})
	})
	return nil
}
