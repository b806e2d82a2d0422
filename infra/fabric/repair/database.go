package repair

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"syscall"

	"github.com/syndtr/goleveldb/leveldb"
	"github.com/syndtr/goleveldb/leveldb/journal"
	"github.com/syndtr/goleveldb/leveldb/opt"
)

var (
	journalName = regexp.MustCompile(`^(\d+\.log|MANIFEST-\d+)$`)
	tableEntry  = regexp.MustCompile(`(?m)^(\d+):(\d+)\[`)
)

// A database is what was found of one of a node's LevelDBs, all of which follow from the blocks.
type database struct {
	isPresent, isDamaged bool
	// isRead says that the wanted key was looked up, and value is nil if it is absent.
	isRead bool
	value  []byte
}

// inspectDatabase changes nothing. It reads the journals whole, and that many bytes of the contents.
func inspectDatabase(path string, key []byte, budget int) (found database, err error) {
	entries, err := os.ReadDir(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return found, nil
	}
	found.isPresent = true
	for _, entry := range entries {
		if err == nil && journalName.MatchString(entry.Name()) {
			err = checkJournal(filepath.Join(path, entry.Name()))
		}
	}
	if err == nil {
		err = found.read(path, key, budget)
	}
	if isObstacle(err) {
		return found, fmt.Errorf("%s cannot be read: %w", path, err)
	}
	found.isDamaged = err != nil
	return found, nil
}

// isObstacle tells a failure of this process from one of the thing that it reads. Only the second is a reason to replace that.
func isObstacle(err error) bool {
	var number syscall.Errno
	return errors.As(err, &number) && number != syscall.ENOENT && number != syscall.EIO
}

func (d *database) read(path string, key []byte, budget int) error {
	db, err := leveldb.OpenFile(path, &opt.Options{ReadOnly: true, ErrorIfMissing: true})
	if err == io.EOF {
		return nil // Killed between two journals, which goleveldb opens only for writing.
	} else if err != nil {
		return err
	}
	defer db.Close()
	if err := checkTables(db, path); err != nil {
		return err
	}
	contents := db.NewIterator(nil, &opt.ReadOptions{DontFillCache: true})
	defer contents.Release()
	for budget > 0 && contents.Next() {
		budget -= len(contents.Key()) + len(contents.Value())
	}
	if err := contents.Error(); err != nil {
		return err
	}
	value, err := db.Get(key, nil)
	if err == nil {
		d.value = append([]byte{}, value...)
	} else if !errors.Is(err, leveldb.ErrNotFound) {
		return err
	}
	d.isRead = true
	return nil
}

func checkTables(db *leveldb.DB, path string) error {
	tables, err := db.GetProperty("leveldb.sstables")
	for _, table := range tableEntry.FindAllStringSubmatch(tables, -1) {
		info, err := os.Stat(filepath.Join(path, fmt.Sprintf("%06s.ldb", table[1])))
		if err != nil {
			return err
		}
		if strconv.FormatInt(info.Size(), 10) != table[2] {
			return errors.New("a table has the wrong size")
		}
	}
	return err
}

// drops gathers what a journal's reader passes over.
type drops []error

func (d *drops) Drop(reason error) { *d = append(*d, reason) }

// checkJournal finds the damage that LevelDB would skip without a word. A killed node leaves its last record unfinished, which is none.
func checkJournal(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var dropped drops
	const isStrict, hasChecksums = false, true
	for reader := journal.NewReader(file, &dropped, isStrict, hasChecksums); ; {
		record, err := reader.Next()
		if err == io.EOF {
			break
		} else if err != nil {
			return err
		} else if len(dropped) > 0 {
			return dropped[0]
		}
		if _, err := io.Copy(io.Discard, record); err != nil && err != io.ErrUnexpectedEOF {
			return err
		}
	}
	unfinished := []string{"chunk length overflows block", "missing chunk part", "zero header"}
	for _, reason := range dropped {
		if corrupted, ok := reason.(*journal.ErrCorrupted); !ok || !slices.Contains(unfinished, corrupted.Reason) {
			return reason
		}
	}
	return nil
}
