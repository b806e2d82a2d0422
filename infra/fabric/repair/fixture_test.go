package repair

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric-protos-go-apiv2/msp"
	"github.com/hyperledger/fabric-protos-go-apiv2/orderer/etcdraft"
	"github.com/hyperledger/fabric-protos-go-apiv2/peer"
	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/blocks"
	"github.com/syndtr/goleveldb/leveldb"
	"go.etcd.io/etcd/server/v3/wal"
	"google.golang.org/protobuf/proto"
)

const libraryID = "library-0"

func init() { wal.SegmentSizeBytes = 8192 }

func must[Value any](value Value, err error) Value {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

var marshal = protoutil.MarshalOrPanic

// raftIndexOf leaves room for the entries with which a log begins.
func raftIndexOf(number int) uint64 { return uint64(number) + 2 }

// signedChain makes an orderer's blocks.
func signedChain(height int, orderers ...uint64) (chain []*common.Block) {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	certificate := must(x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, key.Public(), key))
	creator := marshal(&msp.SerializedIdentity{IdBytes: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})})
	var previous []byte
	for number := range height {
		block := protoutil.NewBlock(uint64(number), previous)
		block.Data.Data = [][]byte{marshal(&common.Envelope{Payload: fmt.Append(nil, "payload ", number), Signature: []byte("hers")})}
		block.Header.DataHash = protoutil.ComputeBlockDataHash(block.Data)
		value := &common.OrdererBlockMetadata{LastConfig: &common.LastConfig{}}
		seal := &common.Metadata{Value: marshal(value)}
		if number > 0 {
			raft := &etcdraft.BlockMetadata{ConsenterIds: orderers, RaftIndex: raftIndexOf(number)}
			value.ConsenterMetadata = marshal(&common.Metadata{Value: marshal(raft)})
			header := marshal(&common.SignatureHeader{Creator: creator})
			seal.Value = marshal(value)
			digest := sha256.Sum256(slices.Concat(seal.Value, header, protoutil.BlockHeaderBytes(block.Header)))
			seal.Signatures = []*common.MetadataSignature{{SignatureHeader: header, Signature: must(ecdsa.SignASN1(rand.Reader, key, digest[:]))}}
		}
		block.Metadata.Metadata[common.BlockMetadataIndex_SIGNATURES] = marshal(seal)
		chain, previous = append(chain, block), protoutil.BlockHeaderHash(block.Header)
	}
	return chain
}

// judged gives a peer's copy, in which every transaction after the first has met a conflict.
func judged(chain []*common.Block) (copies []*common.Block) {
	var hash []byte
	for number, block := range chain {
		block = proto.Clone(block).(*common.Block)
		codes := []byte{byte(peer.TxValidationCode_VALID)}
		if number > 0 {
			codes[0] = byte(peer.TxValidationCode_MVCC_READ_CONFLICT)
			next := sha256.Sum256(slices.Concat([]byte{1}, codes, hash))
			hash = next[:]
		}
		block.Metadata.Metadata[common.BlockMetadataIndex_TRANSACTIONS_FILTER] = codes
		block.Metadata.Metadata[common.BlockMetadataIndex_COMMIT_HASH] = marshal(&common.Metadata{Value: hash})
		copies = append(copies, block)
	}
	return copies
}

func encode(chain []*common.Block) (contents []byte) {
	for _, block := range chain {
		contents = append(contents, blocks.Encode(block)...)
	}
	return contents
}

func (f folder) file(node string, number int) string {
	return filepath.Join(blocks.Folder(f.data, node, libraryID), blocks.FileName(number))
}

// withBlocks makes a data folder whose two copies have two blocks in each file.
func withBlocks(t *testing.T, chain []*common.Block) folder {
	f := folder{t.TempDir(), libraryID}
	for node, all := range map[string][]*common.Block{blocks.Orderer: chain, blocks.Peer: judged(chain)} {
		check(os.MkdirAll(filepath.Dir(f.file(node, 0)), 0o700))
		for number, part := range slices.Collect(slices.Chunk(all, 2)) {
			check(os.WriteFile(f.file(node, number), encode(part), 0o600))
			check(os.Chtimes(f.file(node, number), time.Time{}, time.Unix(int64(number+1), 0)))
		}
	}
	return f
}

// stopped adds what else the nodes leave, and a first start's reading of it all.
func stopped(t *testing.T, chain []*common.Block) folder {
	f, last := withBlocks(t, chain), byte(len(chain)-1)
	for _, node := range []string{blocks.Orderer, blocks.Peer} {
		put(f.index(node), f.keyIn("blkMgrInfo"), []byte{0, 0, last, 0})
	}
	put(f.path("peer/ledgersData/ledgerProvider"), []byte("s"+libraryID), nil)
	put(f.path("peer/ledgersData/pvtdataStore"), f.keyIn("\x01"), []byte{last})
	writeLog(f.logFolder(), chain)
	if faults := must(Repair(f.data, libraryID)).Faults; len(faults) > 0 {
		t.Fatal(faults)
	}
	return f
}

func put(path string, key, value []byte) {
	db := must(leveldb.OpenFile(path, nil))
	check(db.Put(key, value, nil))
	check(db.Close())
}

// flip changes one bit, and is its own undoing. Like a failing disk, it leaves the file's time as it was.
func flip(path string, bit int) {
	contents, info := must(os.ReadFile(path)), must(os.Stat(path))
	file := must(os.OpenFile(path, os.O_WRONLY, 0))
	must(file.WriteAt([]byte{contents[bit/8] ^ 1<<(bit%8)}, int64(bit/8)))
	check(file.Close())
	check(os.Chtimes(path, time.Time{}, info.ModTime()))
}
