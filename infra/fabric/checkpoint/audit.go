package checkpoint

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/hyperledger/fabric/rainforest/blocks"
)

const orderer, peer = blocks.Orderer, blocks.Peer

// A Copy is the finding for one node's blocks.
type Copy struct {
	Of      string      `json:"of"`
	Height  int         `json:"height"`
	Altered *Alteration `json:"altered"`
}

type Report struct {
	LibraryID string  `json:"libraryId"`
	Last      Summary `json:"last"`
	Copies    []Copy  `json:"copies"`
}

// Audit checks a data folder, or a folder of block files, against a list of checkpoints. Those must be signed by exactly the
// trusted keys, each given as a public key or a fingerprint. It writes nothing.
func Audit(folder, listFile string, trusted []string) (*Report, error) {
	text, err := os.ReadFile(listFile)
	if err != nil {
		return nil, err
	}
	signed, err := parseList(text)
	if err != nil {
		return nil, err
	}
	if err := signed.requireKeys(trusted); err != nil {
		return nil, err
	}

	report := &Report{LibraryID: signed.last().LibraryID, Last: signed.summary()}
	for _, node := range []string{orderer, peer} {
		if _, err := os.Lstat(filepath.Join(folder, "ledger", node)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		read, err := readLedger(blocks.Folder(folder, node, report.LibraryID))
		if errors.Is(err, fs.ErrNotExist) {
			return nil, refuse("DAMAGED", "The %s's blocks of %s are missing.", node, report.LibraryID)
		} else if err != nil {
			return nil, err
		}
		report.Copies = append(report.Copies, read.asCopyOf(node, signed))
	}
	if report.Copies != nil {
		return report, nil
	}

	if paths, _ := blocks.FilesIn(folder); paths == nil {
		return nil, refuse("NOT_FOUND", "%s is neither a data folder with the blocks of %s, nor a folder of block files.", folder, report.LibraryID)
	}
	read, err := readLedger(folder)
	if err != nil {
		return nil, err
	}
	report.Copies = []Copy{read.asCopyOf(read.keeper(), signed)}
	return report, nil
}

func (l *ledger) asCopyOf(node string, signed *list) Copy {
	return Copy{node, len(l.blocks), l.firstAlteration(signed, node == peer)}
}

func (l *list) requireKeys(trusted []string) error {
	if len(l.checkpoints) == 0 {
		return refuse("NOT_FOUND", "The list of checkpoints is empty.")
	}
	unseen := slices.Clone(trusted)
	for _, checkpoint := range l.checkpoints {
		isSigner := func(key string) bool { return key == checkpoint.PublicKey || key == fingerprint(checkpoint.PublicKey) }
		if !slices.ContainsFunc(trusted, isSigner) {
			// The stranger's fingerprint is left out, lest it be copied from here.
			return refuse("DAMAGED", "Checkpoint %d is signed by a key that you did not name. It is forged, or another library's, "+
				"unless the library has taken a new key, as it does after a restore.", checkpoint.Number)
		}
		unseen = slices.DeleteFunc(unseen, isSigner)
	}
	if len(unseen) > 0 {
		return refuse("DAMAGED", "No checkpoint is signed by the key %s, so some are missing.", unseen[0])
	}
	return nil
}
