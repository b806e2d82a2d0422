package checkpoint

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric-protos-go-apiv2/orderer/etcdraft"
	"github.com/hyperledger/fabric/protoutil"
	stored "github.com/hyperledger/fabric/rainforest/blocks"
)

const libraryID = "library-0"

func must[Value any](value Value, err error) Value {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, and wanted %q", err, words)
	}
}

func signatures(signer string, orderers ...uint64) []byte {
	raft := protoutil.MarshalOrPanic(&etcdraft.BlockMetadata{ConsenterIds: orderers})
	value := &common.OrdererBlockMetadata{ConsenterMetadata: protoutil.MarshalOrPanic(&common.Metadata{Value: raft})}
	return protoutil.MarshalOrPanic(&common.Metadata{
		Value:      protoutil.MarshalOrPanic(value),
		Signatures: []*common.MetadataSignature{{Signature: []byte(signer)}},
	})
}

// chain makes a peer's blocks.
func chain(height int) (blocks []*common.Block) {
	for number := range height {
		block := protoutil.NewBlock(uint64(number), nil)
		block.Data.Data = [][]byte{fmt.Append(nil, "first of ", number), []byte("second")}
		block.Metadata.Metadata[common.BlockMetadataIndex_SIGNATURES] = signatures("north", 1)
		block.Metadata.Metadata[firstOfPeer] = []byte{0, 11}
		blocks = append(blocks, block)
	}
	return rehash(blocks)
}

// rehash is what a careful forger does after a change.
func rehash(blocks []*common.Block) []*common.Block {
	var previous []byte
	for number, block := range blocks {
		block.Header = &common.BlockHeader{Number: uint64(number), PreviousHash: previous, DataHash: protoutil.ComputeBlockDataHash(block.Data)}
		previous = protoutil.BlockHeaderHash(block.Header)
	}
	return blocks
}

func encode(chain []*common.Block) (file []byte) {
	for _, block := range chain {
		file = append(file, stored.Encode(block)...)
	}
	return file
}

func writeFiles(folder string, files ...[]byte) string {
	check(os.MkdirAll(folder, 0o700))
	for number, contents := range files {
		check(os.WriteFile(filepath.Join(folder, fmt.Sprintf("blockfile_%06d", number)), contents, 0o600))
	}
	return folder
}

// A library is a data folder with only a peer's blocks.
type library string

func (l library) path(name string) string   { return filepath.Join(string(l), "checkpoints", name) }
func (l library) read(name string) []byte   { return must(os.ReadFile(l.path(name))) }
func (l library) put(name string, b []byte) { check(os.WriteFile(l.path(name), b, 0o600)) }
func (l library) sign() (Summary, error)    { return Sign(string(l), libraryID, Rotation{}) }

func (l library) signAt(blocks []*common.Block) Summary {
	writeFiles(stored.Folder(string(l), peer, libraryID), encode(blocks))
	return must(l.sign())
}

func (l library) audit(keys ...string) error {
	_, err := Audit(string(l), l.path(listFile), keys)
	return err
}

// signedLibrary has eight blocks, and checkpoints at the heights 3, 6 and 8.
func signedLibrary(t testing.TB) (library, string) {
	l := library(t.TempDir())
	l.signAt(chain(3))
	l.signAt(chain(6))
	return l, l.signAt(chain(8)).Fingerprint
}

func TestAuditNamesTheFirstAlteredBlock(t *testing.T) {
	l, key := signedLibrary(t)
	audit := func(files ...[]byte) Copy {
		return must(Audit(writeFiles(t.TempDir(), files...), l.path(listFile), []string{key})).Copies[0]
	}
	type blocks = []*common.Block
	changes := map[string]func(b blocks, n int) blocks{
		"do not match its header": func(b blocks, n int) blocks { b[n].Data.Data[1] = []byte("other"); return b },
		"are not those":           func(b blocks, n int) blocks { b[n].Data.Data[1] = []byte("other"); return rehash(b) },
		"not those that":          func(b blocks, n int) blocks { b[n].Data.Data = [][]byte{bytes.Join(b[n].Data.Data, nil)}; return b },
		"those that were":         func(b blocks, n int) blocks { return rehash(slices.Delete(chain(9), n, n+1)) },
		"another block":           func(b blocks, n int) blocks { return slices.Delete(chain(9), n, n+1) },
		"missing":                 func(b blocks, n int) blocks { return b[:n] },
		"orderer's signature":     func(b blocks, n int) blocks { b[n].Metadata.Metadata[0] = signatures("south", 1, 2); return b },
		"are valid":               func(b blocks, n int) blocks { b[n].Metadata.Metadata[firstOfPeer][1] = 0; return b },
		"which transactions":      func(b blocks, n int) blocks { b[n].Metadata.Metadata[firstOfPeer] = nil; return b },
	}
	for reason, change := range changes {
		for n := range 8 {
			if found := audit(encode(change(chain(8), n))).Altered; found == nil || found.Block != n || !strings.Contains(found.Reason, reason) {
				t.Errorf("%q at block %d gives %+v", reason, n, found)
			}
		}
	}

	start, whole := len(encode(chain(4))), encode(chain(8))
	for at := start; at < len(encode(chain(5))); at++ {
		changed := slices.Clone(whole)
		changed[at] ^= 1 << (at % 8)
		if found := audit(changed).Altered; found == nil || found.Block != 4 {
			t.Errorf("a change of byte %d of block 4 gives %+v", at-start, found)
		}
	}

	longer := encode(chain(10))
	if found := audit(longer[:start], longer[start:len(longer)-1]); found != (Copy{peer, 9, nil}) {
		t.Errorf("two files that end in half a block give %+v", found)
	}
	if found := audit(whole[:len(whole)-1]).Altered; found == nil || found.Block != 7 {
		t.Errorf("a signed block that is cut gives %+v", found)
	}
	if found := audit(longer[:len(longer)-1], nil).Altered; found == nil || found.Block != 9 {
		t.Errorf("half a block before the last file gives %+v", found)
	}
	ofOrderer := chain(8)
	for _, block := range ofOrderer {
		block.Metadata.Metadata[firstOfPeer] = nil
	}
	if found := audit(encode(ofOrderer)); found != (Copy{orderer, 8, nil}) {
		t.Errorf("an orderer's blocks give %+v", found)
	}
	writeFiles(stored.Folder(string(l), peer, libraryID), encode(ofOrderer))
	if found := must(Audit(string(l), l.path(listFile), []string{key})).Copies[0]; found.Altered == nil {
		t.Errorf("a data folder's peer without its verdicts gives %+v", found)
	}
	writeFiles(stored.Folder(string(l), orderer, libraryID))
	if found := must(Audit(string(l), l.path(listFile), []string{key})).Copies[0]; found.Of != orderer || found.Altered == nil {
		t.Errorf("a data folder's orderer without its files gives %+v", found)
	}
}

func TestANodeWithoutItsBlocksDoesNotPassOnTheOthers(t *testing.T) {
	l, key := signedLibrary(t)
	check(os.MkdirAll(filepath.Join(string(l), "ledger", orderer), 0o700))
	wantRefusal(t, l.audit(key), "orderer's blocks")
}

func TestAnotherOrderersCopyPasses(t *testing.T) {
	signedBy := func(signer string) []*common.Block {
		blocks := chain(3)
		blocks[2].Metadata.Metadata[0] = signatures(signer, 1, 2, 3)
		return blocks
	}
	l := library(t.TempDir())
	key := l.signAt(signedBy("north")).PublicKey
	if found := must(Audit(writeFiles(t.TempDir(), encode(signedBy("south"))), l.path(listFile), []string{key})).Copies[0]; found.Altered != nil {
		t.Error(found.Altered)
	}
}

func TestAuditRefusesBadCheckpoints(t *testing.T) {
	l, key := signedLibrary(t)
	other, otherKey := signedLibrary(t)
	lines, strangers := slices.Collect(bytes.Lines(l.read(listFile))), slices.Collect(bytes.Lines(other.read(listFile)))
	edited := func(old, new string) []byte { return bytes.Replace(lines[0], []byte(old), []byte(new), 1) }

	// Whoever steals the key signs a first checkpoint of his own.
	stolen, _, err := folder{must(os.Open(l.path("")))}.readKey()
	check(err)
	var forged checkpoint
	check(json.Unmarshal(lines[0], &forged))
	forged.BlockHash = hex.EncodeToString(make([]byte, 32))
	forged.Signature = must(stolen.Sign(forged.message()))

	for words, list := range map[string][][]byte{
		"is empty":                           nil,
		"Line 2 of":                          {lines[0], lines[1][:100]},
		"Line 1 of":                          {edited(`"height":3`, `"height":9,"height":3`)},
		"format 2":                           {edited(`"format":1`, `"format":2`)},
		"1 is forged or damaged":             {edited(`"generation":0`, `"generation":1`)},
		"1 is missing":                       lines[1:],
		"2 is missing or out of order":       {lines[0], lines[2], lines[1]},
		"2 does not follow":                  {lines[0], strangers[1]},
		"1 is signed by a key that you did":  strangers,
		"1 is forged: its key signed it out": {forged.line()},
	} {
		l.put(listFile, bytes.Join(list, nil))
		wantRefusal(t, l.audit(key), words)
	}
	l.put(listFile, bytes.Join(lines, nil))
	wantRefusal(t, l.audit(key, otherKey), "No checkpoint is signed by the key "+otherKey)
	check(l.audit(key))
}

func TestNoIndexIsUsedTwice(t *testing.T) {
	l, key := signedLibrary(t)
	oldKey, oldList := l.read(keyFile), l.read(listFile)
	check(os.Link(l.path(keyFile), l.path("erased")))
	var signers sync.WaitGroup
	for range 4 {
		signers.Add(1)
		go func() {
			defer signers.Done()
			must(l.sign())
		}()
	}
	signers.Wait()
	if bytes.Contains(l.read("erased"), oldKey[21:53]) {
		t.Error("the old state's seed is still on the disk")
	}

	// A crash after the key was stored, and before the list was.
	before := l.read(listFile)
	must(l.sign())
	after := l.read(listFile)
	l.put(listFile, before)
	if last := must(l.sign()); last.Index != 8 || !bytes.HasPrefix(l.read(listFile), after) {
		t.Errorf("after a crash it signed %+v", last)
	}
	check(l.audit(key))

	newKey, newList := l.read(keyFile), l.read(listFile)
	for words, files := range map[string][2][]byte{
		"old copy":     {oldKey, newList},
		"does not end": {newKey, oldList},
		"is damaged":   {append([]byte{format, ^newKey[1]}, newKey[2:]...), newList},
	} {
		l.put(keyFile, files[0])
		l.put(listFile, files[1])
		_, err := l.sign()
		wantRefusal(t, err, words)
	}

	// As after a restore.
	check(os.Remove(l.path(keyFile)))
	l.put(listFile, oldList)
	successor := must(l.sign())
	if successor.Number != 4 || successor.Index != 0 || successor.Fingerprint == key {
		t.Errorf("without a key it signed %+v", successor)
	}
	wantRefusal(t, l.audit(key), "4 is signed by a key that you did not name")
	check(l.audit(key, successor.Fingerprint))
}

func TestNoSignatureLeavesUnlessTheKeyIsStored(t *testing.T) {
	l, _ := signedLibrary(t)
	before := l.read(listFile)
	check(os.Mkdir(l.path(keyFile+".unfinished"), 0o700))
	if _, err := l.sign(); err == nil || !bytes.Equal(l.read(listFile), before) {
		t.Errorf("a key that cannot be stored gives %v", err)
	}
}

func TestRotationsAndRefusalsToSign(t *testing.T) {
	l, _ := signedLibrary(t)
	_, err := Sign(string(l), libraryID, Rotation{2, 9})
	wantRefusal(t, err, "UNAVAILABLE")
	for _, step := range []struct{ generation, number int }{{2, 4}, {2, 4}, {0, 5}, {2, 5}, {3, 6}} {
		if last := must(Sign(string(l), libraryID, Rotation{step.generation, 8})); last.Number != step.number {
			t.Errorf("%+v gives checkpoint %d", step, last.Number)
		}
	}

	blocks := chain(9)
	blocks[4].Data.Data = nil
	writeFiles(stored.Folder(string(l), peer, libraryID), encode(rehash(blocks)))
	_, err = l.sign()
	wantRefusal(t, err, "block 4")
	_, err = library(t.TempDir()).sign()
	wantRefusal(t, err, "no blocks yet")
}

// BenchmarkSignAndStore reads the key, signs, and stores the key durably, under the lock.
func BenchmarkSignAndStore(b *testing.B) {
	l, _ := signedLibrary(b)
	for b.Loop() {
		folder := must(lockFolder(string(l)))
		key, _, err := folder.readKey()
		check(err)
		check(folder.writeKey(key, must(key.Sign([]byte("a message")))))
		check(folder.Close())
	}
}
