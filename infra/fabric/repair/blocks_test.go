package repair

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/rainforest/blocks"
)

func (f folder) walk(from uint64) (*blocks.Survey, []byte) {
	var contents []byte
	survey := must(must(blocks.Open(f.data, libraryID)).Walk(from, func(block *common.Block) error {
		contents = append(contents, blocks.Encode(block)...)
		return nil
	}))
	return survey, contents
}

func (f folder) wantRepair(t *testing.T, chain []*common.Block, damage ...string) {
	t.Helper()
	faults := must(Repair(f.data, libraryID)).Faults
	if len(faults) != len(damage) {
		t.Fatalf("got %q, and wanted %q", faults, damage)
	}
	for at, words := range damage {
		if !strings.Contains(faults[at].Damage, words) {
			t.Errorf("got %q, and wanted %q", faults[at].Damage, words)
		}
	}
	var ordered []byte
	for _, file := range must(blocks.Open(f.data, libraryID)).Orderer {
		ordered = append(ordered, must(os.ReadFile(file.Path))...)
	}
	if !bytes.Equal(ordered, encode(chain)) {
		t.Error("the orderer's blocks are not as they were written")
	}
}

func TestABitWrongInAnyByteOfEitherCopyIsFoundAndPassedOver(t *testing.T) {
	chain := signedChain(3, 1)
	f := withBlocks(t, chain)
	for _, node := range []string{blocks.Orderer, blocks.Peer} {
		for _, path := range []string{f.file(node, 0), f.file(node, 1)} {
			for at := range int(must(os.Stat(path)).Size()) {
				flip(path, 8*at+at%8)
				survey, contents := f.walk(0)
				flip(path, 8*at+at%8)
				isNamed := func(found blocks.Copy) bool { return damageOf("", found, 3) != "" }
				if !bytes.Equal(contents, encode(chain)) || survey.HasLostBlock() ||
					isNamed(survey.Orderer) != (node == blocks.Orderer) || isNamed(survey.Peer) != (node == blocks.Peer) {
					t.Fatalf("byte %d of %s: %+v", at, path, survey)
				}
			}
		}
	}
}

func TestAWalkStartsAtAnyBlockAndTakesEachFromTheCopyThatHasIt(t *testing.T) {
	chain := signedChain(8, 1)
	f := withBlocks(t, chain)
	flip(f.file(blocks.Orderer, 0), 3)
	flip(f.file(blocks.Peer, 1), 3)
	check(os.Remove(f.file(blocks.Orderer, 2)))
	check(os.Truncate(f.file(blocks.Peer, 3), 100))
	for from := range len(chain) + 2 {
		survey, contents := f.walk(uint64(from))
		if survey.HasLostBlock() || !bytes.Equal(contents, encode(chain[min(from, len(chain)):])) {
			t.Errorf("from %d: %+v", from, survey)
		}
	}
}

func TestABlockThatBothCopiesLackEndsAnExportAndARepair(t *testing.T) {
	for number, file := range map[uint64]int{2: 1, 4: 2} {
		f := stopped(t, signedChain(5, 1))
		for _, node := range []string{blocks.Orderer, blocks.Peer} {
			flip(f.file(node, file), 800)
		}
		wanted := blocks.LostBlock(number).Error()
		for _, from := range []uint64{0, number} {
			if err := blocks.Export(new(bytes.Buffer), f.data, libraryID, from); err == nil || err.Error() != wanted {
				t.Errorf("an export from %d: %v", from, err)
			}
		}
		if !must(Check(f.data, libraryID)).IsLost {
			t.Error("the check passed")
		}
		if _, err := Repair(f.data, libraryID); err == nil || err.Error() != wanted {
			t.Errorf("a repair: %v", err)
		}
	}
}

func TestAStartReadsOlderFilesOnlyWhenSomethingSpeaksAgainstThem(t *testing.T) {
	chain := signedChain(8, 1)
	for name, alarm := range map[string]func(folder){
		"a check":           func(f folder) { must(Check(f.data, libraryID)) },
		"a write":           func(f folder) { check(os.Chtimes(f.file(blocks.Orderer, 1), time.Time{}, time.Now().Add(time.Hour))) },
		"a missing file":    func(f folder) { check(os.Remove(f.file(blocks.Orderer, 2))) },
		"the configuration": func(f folder) { flip(f.file(blocks.Orderer, 0), 100) },
		"the last block":    func(f folder) { check(os.Truncate(f.file(blocks.Orderer, 3), 900)) },
		"a lost peer":       func(f folder) { check(os.RemoveAll(f.path(blocks.Peer))) },
	} {
		t.Run(name, func(t *testing.T) {
			f := stopped(t, chain)
			flip(f.file(blocks.Orderer, 1), 800)
			if faults := must(Repair(f.data, libraryID)).Faults; len(faults) > 0 {
				t.Fatal("an ordinary start read an old file:", faults)
			}
			if alarm(f); name != "a lost peer" {
				f.wantRepair(t, chain, "of the orderer's copy")
				f.wantRepair(t, chain)
			} else if _, err := Repair(f.data, libraryID); err == nil {
				t.Error("a peer was left to build on a damaged block")
			}
		})
	}
}

func TestPartOfABlockThatNobodyWasToldOfIsNoDamage(t *testing.T) {
	chain := signedChain(6, 1)
	f := stopped(t, chain[:5])
	check(os.WriteFile(f.file(blocks.Orderer, 2), encode(chain[4:])[:len(encode(chain[4:]))-9], 0o600))
	f.wantRepair(t, chain[:5])
}

func TestARepairThatWasCutShortIsFinished(t *testing.T) {
	chain := signedChain(4, 1)
	f := stopped(t, chain)
	flip(f.file(blocks.Peer, 1), 800)
	check(os.Mkdir(f.path("repaired"), 0o700))
	check(os.Rename(f.path("orderer/blocks"), f.path("repaired/blocks")))
	f.wantRepair(t, chain, "Block 2 of the peer's copy")
}

func TestAJournalMayEndInPartOfARecordButHoldsNoWrongBit(t *testing.T) {
	path := t.TempDir()
	put(path, []byte("key"), make([]byte, 100))
	journal := path + "/000001.log"
	flip(journal, 400)
	if !must(inspectDatabase(path, nil, quickBudget)).isDamaged {
		t.Error("the wrong bit passed")
	}
	flip(journal, 400)
	check(os.Truncate(journal, 60))
	if must(inspectDatabase(path, nil, quickBudget)).isDamaged {
		t.Error("the unfinished record was taken for damage")
	}
}
