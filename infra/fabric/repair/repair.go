// Package repair finds damage in a data folder's ledger, and mends it from whichever copy of each block is sound.
// Everything else that the nodes keep follows from the blocks.
package repair

import (
	"errors"
	"io/fs"
	"math"
	"os"

	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/blocks"
)

// An ordinary start reads this much of each database.
const quickBudget = 16 << 20

// Repaired lists what was mended, and says how many orderers the channel has.
type Repaired struct {
	Faults   []Fault `json:"faults"`
	Orderers int     `json:"orderers"`
}

// Repair readies a stopped ledger for its nodes. If a block is lost it changes nothing, and fails.
func Repair(data, libraryID string) (*Repaired, error) {
	f := folder{data, libraryID}
	if _, err := os.Stat(f.path()); errors.Is(err, fs.ErrNotExist) {
		return &Repaired{Faults: []Fault{}}, nil
	}
	if err := f.resume(); err != nil {
		return nil, err
	}
	ledger, err := blocks.Open(data, libraryID)
	if err != nil {
		return nil, err
	}
	d, err := f.diagnoseEnd(ledger)
	isWhole := d == nil && err == nil
	if isWhole {
		d, err = f.diagnose(ledger, 0, math.MaxInt)
	}
	if err != nil {
		return nil, err
	}
	if d.isLost {
		return nil, blocks.LostBlock(d.survey.Height)
	}
	if isWhole {
		if err := os.RemoveAll(f.marker()); err != nil {
			return nil, err
		}
	}
	for _, step := range d.steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if isWhole {
		err = os.WriteFile(f.marker(), nil, 0o600)
	}
	return &Repaired{append([]Fault{}, d.faults...), len(blocks.RaftOf(d.survey.Last).ConsenterIds)}, err
}

// diagnoseEnd keeps an ordinary start quick: it reads each copy's last file, and the configuration that the orderer will
// load. It returns nil if all must be read, as it must before anything is mended.
func (f folder) diagnoseEnd(ledger blocks.Ledger) (*diagnosis, error) {
	if f.needsWholeReading(ledger) {
		return nil, nil
	}
	from, err := ledger.LastFileStart()
	if err != nil {
		return nil, err
	}
	d, err := f.diagnose(ledger, from, quickBudget)
	if err != nil || d.isLost || len(d.faults) > 0 || d.survey.Last == nil {
		return nil, err
	}
	if number := protoutil.GetLastConfigIndexFromBlockOrPanic(d.survey.Last); number < from {
		if configuration, err := blockIn(ledger.Orderer, number); configuration == nil {
			return nil, err
		}
	}
	return d, nil
}
