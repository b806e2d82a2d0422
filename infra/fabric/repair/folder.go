package repair

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hyperledger/fabric/rainforest/blocks"
)

// A folder is a data folder. Its paths lie under ledger/.
type folder struct{ data, libraryID string }

func (f folder) path(parts ...string) string {
	return filepath.Join(f.data, "ledger", filepath.Join(parts...))
}

// marker is an empty file, whose time is when every block was last found sound.
func (f folder) marker() string { return f.path("verified") }

// needsWholeReading says whether anything speaks against the block files before each copy's last.
func (f folder) needsWholeReading(ledger blocks.Ledger) bool {
	marker, err := os.Stat(f.marker())
	if err != nil {
		return true
	}
	for _, files := range [][]blocks.File{ledger.Orderer, ledger.Peer} {
		for at, file := range files {
			// A node never writes to a file again once it has begun the next.
			isTouched := at+1 < len(files) && file.Modified.After(files[at+1].Modified) && file.Modified.After(marker.ModTime())
			if isTouched || filepath.Base(file.Path) != blocks.FileName(at) {
				return true
			}
		}
	}
	return false
}

// replace has build make new parts of ledger/orderer in a draft, and then puts them in place of the old.
// Until the draft is whole the old ones stand, and after that resume finishes the work.
func (f folder) replace(build func(draft string) error) error {
	draft := f.path("repaired.unfinished")
	if err := os.MkdirAll(draft, 0o700); err != nil {
		return err
	}
	if err := build(draft); err != nil {
		return errors.Join(err, os.RemoveAll(draft))
	}
	if err := flushAll(draft); err != nil {
		return err
	}
	if err := rename(draft, f.path("repaired")); err != nil {
		return err
	}
	return f.resume()
}

// discard takes a folder away in one step.
func (f folder) discard(path string) error {
	if err := rename(path, f.path("discarded")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.RemoveAll(f.path("discarded"))
}

// resume ends a replace or a discard that was cut short.
func (f folder) resume() error {
	if err := errors.Join(os.RemoveAll(f.path("repaired.unfinished")), os.RemoveAll(f.path("discarded"))); err != nil {
		return err
	}
	parts, err := os.ReadDir(f.path("repaired"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := os.MkdirAll(f.path(blocks.Orderer), 0o700); err != nil {
		return err
	}
	for _, part := range parts {
		place := f.path(blocks.Orderer, part.Name())
		if err := os.RemoveAll(place); err != nil {
			return err
		}
		if err := rename(f.path("repaired", part.Name()), place); err != nil {
			return err
		}
	}
	return os.Remove(f.path("repaired"))
}

func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return errors.Join(flush(filepath.Dir(to)), flush(filepath.Dir(from)))
}

func flush(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func flushAll(root string) error {
	return filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return flush(path)
	})
}
