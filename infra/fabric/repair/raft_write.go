package repair

import (
	"errors"
	"os"
	"slices"
	"time"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/blocks"
	"go.etcd.io/etcd/raft/v3/raftpb"
	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/etcd/server/v3/wal"
	"go.etcd.io/etcd/server/v3/wal/walpb"
	"go.uber.org/zap"
)

// A salvage is a log that an orderer can go on from.
type salvage struct {
	start raftpb.Snapshot
	stretch
}

// salvage starts at the orderer's last block, unless the log has a later snapshot that it can reach, and keeps the entries
// that follow. Among several orderers a snapshot must have its true term. Without that the log stays short, and a leader fills it.
func (l *raftLog) salvage(last *common.Block, isShared bool) salvage {
	raft := blocks.RaftOf(last)
	saved := salvage{start: l.snapshot}
	term := l.termOf(raft.RaftIndex)
	isBehind := saved.start.Metadata.Index < raft.RaftIndex
	if isBehind && (term > 0 || !isShared) || !isShared && heightAfter(saved.start.Data) > last.Header.Number+2 {
		saved.start = raftpb.Snapshot{
			Data:     protoutil.MarshalOrPanic(last),
			Metadata: raftpb.SnapshotMetadata{ConfState: raftpb.ConfState{Voters: raft.ConsenterIds}, Index: raft.RaftIndex, Term: max(term, 1)},
		}
	}
	start := saved.start.Metadata
	saved.state.Commit = start.Index
	for _, each := range l.stretches {
		if entries := each.from(start.Index + 1); entries != nil && entries[0].Term >= start.Term {
			saved.entries = entries
			saved.state.Commit = min(max(start.Index, each.state.Commit), start.Index+uint64(len(entries)))
		}
		saved.state.Term = max(saved.state.Term, each.state.Term+1)
	}
	// The time is above any term in which this orderer may have voted. It also makes a leader stand down, and so forget
	// how much the old log held: one that remembered would crash this orderer.
	saved.state.Term = max(saved.state.Term, uint64(time.Now().UnixMilli()))
	return saved
}

// termOf gives the term of a block's entry, or 0. The entry before has the same, since a leader's first holds no block.
func (l *raftLog) termOf(index uint64) uint64 {
	for _, each := range slices.Backward(l.stretches) {
		for _, entries := range [][]raftpb.Entry{each.from(index), each.from(index - 1)} {
			if entries != nil {
				return entries[0].Term
			}
		}
	}
	if l.snapshot.Metadata.Index+1 == index {
		return l.snapshot.Metadata.Term
	}
	return 0
}

// heightAfter is 0 for the data of an entry that holds no block.
func heightAfter(data []byte) uint64 {
	if block, err := protoutil.UnmarshalBlock(data); err == nil && block.Header != nil {
		return block.Header.Number + 1
	}
	return 0
}

// reach is how high a lone orderer's ledger of that height gets by replaying this.
func (s salvage) reach(height uint64) uint64 {
	height = max(height, heightAfter(s.start.Data))
	for _, entry := range s.entries {
		if entry.Type == raftpb.EntryNormal && heightAfter(entry.Data) == height+1 {
			height++
		}
	}
	return height
}

func (s salvage) write(logFolder, snapshotFolder string) error {
	if err := os.MkdirAll(snapshotFolder, 0o700); err != nil {
		return err
	}
	log, err := wal.Create(zap.NewNop(), logFolder, nil)
	if err != nil {
		return err
	}
	if start := s.start.Metadata; start.Index > 0 {
		err = errors.Join(
			snap.New(zap.NewNop(), snapshotFolder).SaveSnap(s.start),
			log.SaveSnapshot(walpb.Snapshot{Index: start.Index, Term: start.Term, ConfState: &start.ConfState}),
		)
	}
	return errors.Join(err, log.Save(s.state, s.entries), log.Close())
}
