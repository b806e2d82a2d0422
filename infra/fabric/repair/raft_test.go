package repair

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/hyperledger/fabric-lib-go/common/flogging"
	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/orderer/consensus/etcdraft"
	"github.com/hyperledger/fabric/rainforest/blocks"
	"go.etcd.io/etcd/raft/v3"
	"go.etcd.io/etcd/raft/v3/raftpb"
	"go.etcd.io/etcd/server/v3/wal"
	"go.uber.org/zap"
)

const leadersTerm = 2

var silent = flogging.NewFabricLogger(zap.NewNop())

func (f folder) logFolder() string      { return f.path("orderer/wal", libraryID) }
func (f folder) snapshotFolder() string { return f.path("orderer/snapshots", libraryID) }

// writeLog writes as an orderer does: each entry, and then that it is committed. It returns the first file.
func writeLog(path string, chain []*common.Block) string {
	entries := []raftpb.Entry{{Index: 1, Term: 1}, {Index: 2, Term: leadersTerm}}
	for number, block := range chain[1:] {
		proposed := &common.Block{Header: block.Header, Data: block.Data}
		entries = append(entries, raftpb.Entry{Index: raftIndexOf(number + 1), Term: leadersTerm, Data: marshal(proposed)})
	}
	log := must(wal.Create(zap.NewNop(), path, nil))
	for _, entry := range entries {
		check(log.Save(raftpb.HardState{Term: entry.Term, Vote: 1, Commit: entry.Index}, []raftpb.Entry{entry}))
	}
	check(log.Close())
	return must(filepath.Glob(filepath.Join(path, "*.wal")))[0]
}

// openAsOrderer reads the log with Fabric's own code.
func (f folder) openAsOrderer() *raft.MemoryStorage {
	memory := raft.NewMemoryStorage()
	check(must(etcdraft.CreateStorage(silent, f.logFolder(), f.snapshotFolder(), memory)).Close())
	return memory
}

// The first libraries' channels allow blocks of 20 MB, and their orderers could read back no record over 10 MiB.
func TestTheLargestBlockIsReadBackFromTheLog(t *testing.T) {
	f, chain := folder{t.TempDir(), libraryID}, signedChain(3, 1)
	chain[1].Data.Data = [][]byte{bytes.Repeat([]byte{7}, 21<<20)}
	writeLog(f.logFolder(), chain)
	if must(readRaftLog(f.logFolder(), f.snapshotFolder())).isDamaged {
		t.Error("it was taken for damage")
	}
	entries := must(f.openAsOrderer().Entries(raftIndexOf(1), raftIndexOf(2)+1, 1<<30))
	if len(entries) != 2 || !bytes.Contains(entries[0].Data, chain[1].Data.Data[0]) {
		t.Error("it did not come back whole")
	}
}

func TestAnyWrongBitInTheLogLeavesAMemberItsPlaceAndTerm(t *testing.T) {
	f, chain := folder{t.TempDir(), libraryID}, signedChain(3, 1, 2, 3)
	path := writeLog(f.logFolder(), chain)
	read := func() *raftLog { return must(readRaftLog(f.logFolder(), f.snapshotFolder())) }
	whole := read()
	for bit := range 8 * (usedLength(must(os.ReadFile(path))) + 16) {
		flip(path, bit)
		log := read()
		flip(path, bit)
		if !log.isDamaged && !reflect.DeepEqual(log.stretches, whole.stretches) {
			t.Fatalf("bit %d passed, and changed the log", bit)
		}
		saved := log.salvage(chain[2], true)
		if start := saved.start.Metadata; start.Index != raftIndexOf(2) || start.Term != leadersTerm || saved.state.Term <= leadersTerm {
			t.Fatalf("bit %d: %+v, %+v", bit, start, saved.state)
		}
	}
}

func TestANewLogKeepsTheEntriesThatHaveNoBlockYet(t *testing.T) {
	chain := signedChain(5, 1, 2, 3)
	f := stopped(t, chain[:3])
	check(os.RemoveAll(f.logFolder()))
	flip(writeLog(f.logFolder(), chain), 8*70)
	f.wantRepair(t, chain[:3], "Raft log")
	f.wantRepair(t, chain[:3])
	if memory := f.openAsOrderer(); must(memory.FirstIndex()) != raftIndexOf(3) || must(memory.LastIndex()) != raftIndexOf(4) {
		t.Error("they are gone")
	}
}

func TestAMemberWithNoLogClaimsNoTermForItsBlocks(t *testing.T) {
	chain := signedChain(3, 1, 2, 3)
	f := stopped(t, chain)
	check(os.RemoveAll(f.logFolder()))
	f.wantRepair(t, chain, "Raft log")
	f.wantRepair(t, chain)
	if must(f.openAsOrderer().LastIndex()) != 0 {
		t.Error("its log is not empty")
	}
}

func TestALoneOrdererGoesOnFromItsLastBlockIfTheLogEndsBeforeIt(t *testing.T) {
	chain := signedChain(5, 1)
	f := stopped(t, chain)
	check(os.RemoveAll(f.logFolder()))
	writeLog(f.logFolder(), chain[:3])
	f.wantRepair(t, chain, "Raft log")
	if must(f.openAsOrderer().Snapshot()).Metadata.Index != raftIndexOf(4) {
		t.Error("it has no snapshot there")
	}
}

func TestALastBlockThatOnlyTheLogHasIsLostWithIt(t *testing.T) {
	f := stopped(t, signedChain(5, 1))
	check(os.Truncate(f.file(blocks.Orderer, 2), 100))
	check(os.RemoveAll(f.path(blocks.Peer)))
	if must(Check(f.data, libraryID)).IsLost {
		t.Error("the log was overlooked")
	}
	check(os.RemoveAll(f.logFolder()))
	if _, err := Repair(f.data, libraryID); err == nil {
		t.Error("the library went on without it")
	}
}

func TestAnOrdererThatWasKilledWhileItsLogGrewStartsAgain(t *testing.T) {
	f := folder{t.TempDir(), libraryID}
	path := writeLog(f.logFolder(), signedChain(3, 1))
	check(os.Truncate(path, int64(usedLength(must(os.ReadFile(path)))-60)))
	if _, err := etcdraft.CreateStorage(silent, f.logFolder(), f.snapshotFolder(), raft.NewMemoryStorage()); err == nil {
		t.Error("Fabric now does this itself, so CutTornRecords can go")
	}
	CutTornRecords(f.path("orderer/wal"))
	if must(f.openAsOrderer().LastIndex()) != raftIndexOf(1) {
		t.Error("the log does not end at its last whole record")
	}
}
