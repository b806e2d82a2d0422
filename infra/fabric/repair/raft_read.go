package repair

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"go.etcd.io/etcd/raft/v3/raftpb"
	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/etcd/server/v3/wal"
	"go.etcd.io/etcd/server/v3/wal/walpb"
	"go.uber.org/zap"
)

// The kinds of record in etcd's log.
const (
	metadataRecord = iota + 1
	entryRecord
	stateRecord
	checksumRecord
	snapshotRecord
)

const wordSize = 8

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// A stretch is what an unbroken run of sound records says.
type stretch struct {
	entries []raftpb.Entry
	state   raftpb.HardState
}

// from returns its entries from that index on, if it has that one.
func (s stretch) from(index uint64) []raftpb.Entry {
	if len(s.entries) == 0 || index < s.entries[0].Index || index > s.entries[len(s.entries)-1].Index {
		return nil
	}
	return s.entries[index-s.entries[0].Index:]
}

// A raftLog is all that can be read of an orderer's log, also behind damage, where etcd's own reader gives up.
type raftLog struct {
	isPresent, isDamaged bool
	// snapshot is the newest sound one, and is zero if there is none.
	snapshot  raftpb.Snapshot
	stretches []stretch
	checksum  uint32
}

func readRaftLog(logFolder, snapshotFolder string) (*raftLog, error) {
	log := &raftLog{stretches: []stretch{{}}}
	err := errors.Join(log.readEach(snapshotFolder, ".snap", log.readSnapshot), log.readEach(logFolder, ".wal", log.readFile))
	if err != nil || log.isDamaged || !log.isPresent {
		return log, err
	}
	start, whole := log.snapshot.Metadata, log.stretches[0]
	if _, err = wal.Verify(zap.NewNop(), logFolder, walpb.Snapshot{Index: start.Index, Term: start.Term}); isObstacle(err) {
		return nil, err
	}
	hasGap := log.lastIndex() > start.Index && whole.from(start.Index+1) == nil
	log.isDamaged = err != nil || hasGap || whole.state.Commit < start.Index || whole.state.Commit > log.lastIndex()
	return log, nil
}

func (l *raftLog) lastIndex() uint64 {
	last := l.snapshot.Metadata.Index
	if entries := l.stretches[len(l.stretches)-1].entries; len(entries) > 0 {
		last = max(last, entries[len(entries)-1].Index)
	}
	return last
}

func (l *raftLog) readEach(folder, extension string, read func(path string) error) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != extension {
			continue
		}
		if err := read(filepath.Join(folder, entry.Name())); isObstacle(err) {
			return err
		} else if err != nil {
			l.breakOff()
		}
	}
	return nil
}

func (l *raftLog) breakOff() {
	if l.isDamaged = true; len(l.stretches[len(l.stretches)-1].entries) > 0 {
		l.stretches = append(l.stretches, stretch{})
	}
}

func (l *raftLog) readSnapshot(path string) error {
	snapshot, err := snap.Read(zap.NewNop(), path)
	if err == nil && snapshot.Metadata.Index > l.snapshot.Metadata.Index {
		l.snapshot = *snapshot
	}
	return err
}

// readFile passes over damage a word at a time, since every record starts at a whole word. Zeros fill the file's end.
func (l *raftLog) readFile(path string) error {
	l.isPresent = true
	contents, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for offset, end := 0, usedLength(contents); offset < end; {
		record, size := cutRecord(contents[offset:])
		if record == nil || !l.take(record) {
			l.breakOff()
		}
		offset += max(size, wordSize)
	}
	return nil
}

func usedLength(contents []byte) int {
	for zeros := make([]byte, 4096); bytes.HasSuffix(contents, zeros); {
		contents = contents[:len(contents)-len(zeros)]
	}
	return len(bytes.TrimRight(contents, "\x00"))
}

// cutRecord reads a word that holds the record's length and its padding, and then the record.
func cutRecord(contents []byte) (*walpb.Record, int) {
	if len(contents) < wordSize {
		return nil, 0
	}
	word := binary.LittleEndian.Uint64(contents)
	length, flags := word&(1<<56-1), word>>56
	padding := -length % wordSize
	record := new(walpb.Record)
	if length == 0 || flags != padding|min(padding, 1)<<7 || length+padding > uint64(len(contents)-wordSize) ||
		record.Unmarshal(contents[wordSize:][:length]) != nil {
		return nil, 0
	}
	return record, wordSize + int(length+padding)
}

// take says whether the record is sound. Its checksum goes on from the last record's, and leaves out its kind.
func (l *raftLog) take(record *walpb.Record) bool {
	before := l.checksum
	l.checksum = record.Crc
	if record.Type == checksumRecord {
		return len(record.Data) == 0 && (before == 0 || before == record.Crc)
	}
	if crc32.Update(before, castagnoli, record.Data) != record.Crc {
		return false
	}
	last := &l.stretches[len(l.stretches)-1]
	switch record.Type {
	case metadataRecord:
		return len(record.Data) == 0
	case snapshotRecord:
		return isExactly(new(walpb.Snapshot), record.Data)
	case stateRecord:
		var state raftpb.HardState
		if !isExactly(&state, record.Data) || state.Term == 0 {
			return false
		}
		last.state = state
		return true
	case entryRecord:
		var entry raftpb.Entry
		if !isExactly(&entry, record.Data) || len(entry.Data) == 0 && entry.Type != raftpb.EntryNormal {
			return false
		}
		// A new leader's entry replaces the one at its index and all after it. A leader's snapshot leaves a gap.
		if replaced := last.from(entry.Index); replaced != nil {
			last.entries = slices.Clip(last.entries[:len(last.entries)-len(replaced)])
		} else if last.from(entry.Index-1) == nil {
			last.entries = nil
		}
		last.entries = append(last.entries, entry)
		return true
	}
	return false
}

func isExactly(message interface {
	Unmarshal([]byte) error
	Size() int
}, data []byte) bool {
	return message.Unmarshal(data) == nil && message.Size() == len(data)
}
