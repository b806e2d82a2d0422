package repair

import (
	"math"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/rainforest/blocks"
)

// A node ends a block that it has begun to write well within this time.
const writingTime = 2 * time.Second

// Checked lists what the next start will mend, unless a block is lost.
type Checked struct {
	Blocks uint64  `json:"blocks"`
	Faults []Fault `json:"faults"`
	IsLost bool    `json:"isLost"`
}

// Check reads every block of both copies and, unless the nodes are running, their other files.
func Check(data, libraryID string) (*Checked, error) {
	f := folder{data, libraryID}
	ledger, err := blocks.Open(data, libraryID)
	if err != nil {
		return nil, err
	}
	var d *diagnosis
	if f.isOpenedBy(blocks.Orderer) || f.isOpenedBy(blocks.Peer) {
		d, err = diagnoseServed(ledger)
	} else {
		d, err = f.diagnose(ledger, 0, math.MaxInt)
	}
	if err != nil {
		return nil, err
	}
	if d.isLost || len(d.faults) > 0 {
		_ = os.Remove(f.marker()) // So the next start reads everything too. A folder that is read-only has no next start.
	}
	return &Checked{d.survey.Height, append([]Fault{}, d.faults...), d.isLost}, nil
}

// isOpenedBy says whether that node is running, as it holds the lock on its index meanwhile.
func (f folder) isOpenedBy(node string) bool {
	lock, err := os.Open(filepath.Join(f.index(node), "LOCK"))
	if err != nil {
		return false
	}
	defer lock.Close()
	return syscall.Flock(int(lock.Fd()), syscall.LOCK_SH|syscall.LOCK_NB) != nil
}

func diagnoseServed(ledger blocks.Ledger) (*diagnosis, error) {
	survey, err := ledger.Walk(0, func(*common.Block) error { return nil })
	if err != nil {
		return nil, err
	}
	d := &diagnosis{survey: survey, isLost: survey.HasLostBlock()}
	judge := func(node string, files []blocks.File, found blocks.Copy, had uint64) {
		if found.Tail == blocks.Garbled || found.Tail == blocks.Partial && !isGrowing(files[len(files)-1]) {
			had = max(had, min(found.Height+1, survey.Height))
		} else if found.Tail == blocks.Partial {
			found.Tail = blocks.Clean
		}
		if damage := damageOf(node, found, had); damage != "" {
			d.add(damage, "")
		} else if found.Tail != blocks.Clean {
			d.add(tailDamageOf(node), "")
		}
	}
	// A peer may be catching up, and so may one orderer of several.
	var ordered uint64
	if !blocks.IsShared(survey.Last) && survey.Height > 1 {
		ordered = survey.Height
	}
	judge(blocks.Orderer, ledger.Orderer, survey.Orderer, ordered)
	judge(blocks.Peer, ledger.Peer, survey.Peer, 0)
	return d, nil
}

func isGrowing(file blocks.File) bool {
	time.Sleep(writingTime)
	info, err := os.Stat(file.Path)
	return err == nil && info.Size() != file.Size
}
