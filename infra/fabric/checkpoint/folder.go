package checkpoint

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/hyperledger/fabric/rainforest/hss"
)

const (
	keyFile  = "key"
	listFile = "list.jsonl"
)

// A folder is a data folder's checkpoints/, which one process holds at a time.
type folder struct{ *os.File }

// lockFolder waits for its turn. The lock ends with Close, or with the process.
func lockFolder(data string) (folder, error) {
	path := filepath.Join(data, "checkpoints")
	if err := os.Mkdir(path, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return folder{}, err
	}
	parent, err := os.Open(data)
	if err != nil {
		return folder{}, err
	}
	if err := errors.Join(parent.Sync(), parent.Close()); err != nil {
		return folder{}, err
	}
	open, err := os.Open(path)
	if err != nil {
		return folder{}, err
	}
	if err := syscall.Flock(int(open.Fd()), syscall.LOCK_EX); err != nil {
		return folder{}, errors.Join(err, open.Close())
	}
	return folder{open}, nil
}

func (f folder) path(name string) string { return filepath.Join(f.Name(), name) }

// replace leaves a file as it was or whole, whenever the power fails.
func (f folder) replace(name string, contents []byte) error {
	draft, err := os.OpenFile(f.path(name+".unfinished"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(contents)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), f.path(name)); err != nil {
		return err
	}
	return f.Sync()
}

// readKey returns the key and the last line that it signed, or nothing if there is no key.
func (f folder) readKey() (*hss.PrivateKey, []byte, error) {
	stored, err := os.ReadFile(f.path(keyFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	defer clear(stored)
	end := len(stored) - sha256.Size
	if end <= hss.PrivateKeySize || sha256.Sum256(stored[:end]) != digest(stored[end:]) {
		return nil, nil, refuse("DAMAGED", "%s is damaged. Delete it to go on with a new key, and never put an older copy back.", f.path(keyFile))
	}
	if stored[0] != format {
		return nil, nil, refuse("BAD_INPUT", "%s has format %d, and this build reads format %d. Use a newer Rainforest.", f.path(keyFile), stored[0], format)
	}
	key, err := hss.ParsePrivateKey(stored[1 : 1+hss.PrivateKeySize])
	return key, bytes.Clone(stored[1+hss.PrivateKeySize : end]), err
}

// writeKey stores a key with what it has just signed, in one step, so that a crash neither repeats an index nor skips one.
// It then overwrites the old state, whose seeds could sign that index again.
func (f folder) writeKey(key *hss.PrivateKey, line []byte) error {
	state := key.Bytes()
	defer clear(state)
	stored := slices.Concat([]byte{format}, state, line, make([]byte, sha256.Size))
	defer clear(stored)
	end := len(stored) - sha256.Size
	*(*digest)(stored[end:]) = sha256.Sum256(stored[:end])

	old, err := os.OpenFile(f.path(keyFile), os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return f.replace(keyFile, stored)
	} else if err != nil {
		return err
	}
	defer old.Close()
	if err := f.replace(keyFile, stored); err != nil {
		return err
	}
	_, err = old.Write(make([]byte, 1+hss.PrivateKeySize))
	return errors.Join(err, old.Sync())
}
