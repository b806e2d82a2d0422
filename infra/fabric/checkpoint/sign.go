package checkpoint

import (
	"bytes"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/hyperledger/fabric/rainforest/blocks"
	"github.com/hyperledger/fabric/rainforest/hss"
)

// A Rotation is a generation of the library's keys, and a height at which the ledger is known to hold it.
type Rotation struct{ Generation, Height int }

// Sign adds a checkpoint of the peer's blocks, whether or not the peer runs. Given a rotation, it does so only if that has
// none. A folder with no key gets a new one: no backup holds a key, so that no restore can repeat an index.
func Sign(data, libraryID string, rotation Rotation) (Summary, error) {
	folder, err := lockFolder(data)
	if err != nil {
		return Summary{}, err
	}
	defer folder.Close()
	key, signed, err := folder.resume()
	if err != nil {
		return Summary{}, err
	}
	if rotation.Generation > 0 && signed.last().Generation >= rotation.Generation {
		return signed.summary(), nil
	}
	next, err := describe(data, libraryID, signed, rotation)
	if err != nil {
		return Summary{}, err
	}

	if key == nil {
		key = hss.GenerateKey()
	}
	next.PublicKey = hex.EncodeToString(key.PublicKey())
	if next.Signature, err = key.Sign(next.message()); errors.Is(err, hss.ErrUsedUp) {
		return Summary{}, refuse("TOO_LARGE", "%s has made all its %d signatures. Delete it to go on with a new key.", folder.path(keyFile), hss.Uses)
	}
	if err := signed.add(next.line()); err != nil {
		return Summary{}, err
	}
	if err := folder.writeKey(key, next.line()); err != nil {
		return Summary{}, err
	}
	return signed.summary(), folder.writeList(signed)
}

// describe makes the next checkpoint, but for its signature. It refuses to put a signature on a ledger that was altered.
func describe(data, libraryID string, signed *list, rotation Rotation) (*checkpoint, error) {
	read, err := readLedger(blocks.Folder(data, peer, libraryID))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(read.blocks) == 0 {
		return nil, refuse("NOT_FOUND", "The peer in %s has no blocks yet. Start it once with `rainforest serve`.", data)
	} else if err != nil {
		return nil, err
	}
	if altered := read.firstAlteration(signed, true); altered != nil {
		return nil, refuse("DAMAGED", "Nothing was signed, because of the peer's block %d: %s.", altered.Block, altered.Reason)
	}
	last, height := signed.last(), len(read.blocks)
	if height < rotation.Height {
		return nil, refuse("UNAVAILABLE", "The peer has %d blocks, and the rotation needs %d.", height, rotation.Height)
	}
	next := &checkpoint{
		Format:     format,
		LibraryID:  libraryID,
		Number:     last.Number + 1,
		MadeAt:     time.Now().UTC().Format(time.RFC3339),
		Generation: max(last.Generation, rotation.Generation),
		Height:     height,
		BlockHash:  hex.EncodeToString(read.hashes[height-1][:]),
		Previous:   signed.link(),
		Blocks:     []byte{},
	}
	for _, block := range read.blocks[last.Height:] {
		next.Blocks = append(next.Blocks, block.bytes()...)
	}
	return next, nil
}

// resume reads the key, if there is one, and the list. It adds the checkpoint that a crash kept out of the list.
func (f folder) resume() (*hss.PrivateKey, *list, error) {
	text, err := os.ReadFile(f.path(listFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	signed, err := parseList(text)
	if err != nil {
		return nil, nil, err
	}
	key, line, err := f.readKey()
	if err != nil || key == nil || bytes.Equal(line, signed.last().line()) {
		return key, signed, err
	}
	if signed.add(line) != nil {
		return nil, nil, refuse("CONFLICT", "%s does not end where %s last signed, so one of them is an old copy. "+
			"Put the newest list back, or delete the key to go on with a new one.", f.path(listFile), f.path(keyFile))
	}
	return key, signed, f.writeList(signed)
}

func (f folder) writeList(signed *list) error {
	var text []byte
	for _, checkpoint := range signed.checkpoints {
		text = append(text, checkpoint.line()...)
	}
	return f.replace(listFile, text)
}
