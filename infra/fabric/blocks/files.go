package blocks

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// The two nodes that keep blocks, each under its name in a data folder's ledger/.
const (
	Orderer = "orderer"
	Peer    = "peer"
)

var fileName = regexp.MustCompile(`^blockfile_\d{6}$`)

func FileName(number int) string { return fmt.Sprintf("blockfile_%06d", number) }

// Store is the folder with a node's block files and their index.
func Store(data, node string) string {
	within := map[string]string{Orderer: "blocks", Peer: "ledgersData/chains"}
	return filepath.Join(data, "ledger", node, within[node])
}

func Folder(data, node, libraryID string) string {
	return filepath.Join(Store(data, node), "chains", libraryID)
}

func FilesIn(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if fileName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths, err
}

// A File is a block file as it was when it was listed. What a node appends later is not read.
type File struct {
	Path     string
	Size     int64
	Modified time.Time
}

func listFiles(folder string) (files []File, err error) {
	paths, err := FilesIn(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		files = append(files, File{path, info.Size(), info.ModTime()})
	}
	return files, nil
}
