package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/hyperledger/fabric-lib-go/common/metrics/disabled"
	"github.com/hyperledger/fabric/common/ledger/blockledger"
	"github.com/hyperledger/fabric/common/ledger/blockledger/fileledger"
	"github.com/hyperledger/fabric/orderer/consensus/etcdraft"
	"github.com/hyperledger/fabric/protoutil"
	"go.etcd.io/etcd/raft/v3/raftpb"
	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/etcd/server/v3/wal"
	"go.etcd.io/etcd/server/v3/wal/walpb"
	"go.uber.org/zap"
)

// rebuildLog lets an orderer go on from its blocks alone. Opening them also cuts off a last one that is
// incomplete. An orderer with no log waits for a leader to send one, which is right unless it is the only one:
// that one gets a snapshot at its last block. It prints how many orderers the channel has.
func rebuildLog(args []string) error {
	directory, channel := args[0], args[1]
	ledgers, err := fileledger.New(filepath.Join(directory, "blocks"), &disabled.Provider{})
	if err != nil {
		return err
	}
	defer ledgers.Close()
	ledger, err := ledgers.GetOrCreate(channel)
	if err != nil || ledger.Height() < 2 {
		return err
	}
	last := blockledger.GetBlock(ledger, ledger.Height()-1)
	metadata, err := protoutil.GetConsenterMetadataFromBlock(last)
	if err != nil {
		return err
	}
	raft, err := etcdraft.ReadBlockMetadata(metadata, nil)
	if err != nil {
		return err
	}
	fmt.Print(len(raft.ConsenterIds))
	if len(raft.ConsenterIds) > 1 {
		return nil
	}

	const term = 1
	voters := raftpb.ConfState{Voters: raft.ConsenterIds}
	snapshots := filepath.Join(directory, "snapshots", channel)
	if err := os.MkdirAll(snapshots, 0o700); err != nil {
		return err
	}
	log, err := wal.Create(zap.NewNop(), filepath.Join(directory, "wal", channel), nil)
	if err != nil {
		return err
	}
	return errors.Join(
		snap.New(zap.NewNop(), snapshots).SaveSnap(raftpb.Snapshot{
			Data:     protoutil.MarshalOrPanic(last),
			Metadata: raftpb.SnapshotMetadata{ConfState: voters, Index: raft.RaftIndex, Term: term},
		}),
		log.SaveSnapshot(walpb.Snapshot{Index: raft.RaftIndex, Term: term, ConfState: &voters}),
		log.Save(raftpb.HardState{Term: term, Commit: raft.RaftIndex}, nil),
		log.Close(),
	)
}
