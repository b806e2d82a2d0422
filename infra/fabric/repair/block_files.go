package repair

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric/rainforest/blocks"
)

// Fabric starts a new block file at this size.
const fullFile = 64 << 20

// cutTail removes whatever follows a copy's last sound block.
func cutTail(files []blocks.File, found blocks.Copy) error {
	for at, file := range slices.Backward(files) {
		if at == found.EndFile && found.Height > 0 {
			return errors.Join(os.Truncate(file.Path, found.End), flush(file.Path), flush(filepath.Dir(file.Path)))
		}
		if err := os.Remove(file.Path); err != nil {
			return err
		}
	}
	return nil
}

// appendBlocks goes on with the files in that folder, which end where the copy does, until they are that high.
func appendBlocks(folder string, after blocks.Copy, source blocks.Ledger, height uint64) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	number, size := after.EndFile, after.End
	survey, err := source.Walk(after.Height, func(block *common.Block) error {
		record := blocks.Encode(block)
		if size > 0 && size+int64(len(record)) > fullFile {
			number, size = number+1, 0
		}
		size += int64(len(record))
		file, err := os.OpenFile(filepath.Join(folder, blocks.FileName(number)), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return err
		}
		_, err = file.Write(record)
		return errors.Join(err, file.Close())
	})
	if err == nil && survey.Height < height {
		return blocks.LostBlock(survey.Height)
	}
	return err
}

var errFound = errors.New("found")

// blockIn returns nil unless those files of an orderer have that block sound.
func blockIn(files []blocks.File, number uint64) (found *common.Block, err error) {
	_, err = blocks.Ledger{Orderer: files}.Walk(number, func(block *common.Block) error {
		found = block
		return errFound
	})
	if err == errFound {
		err = nil
	}
	return found, err
}
