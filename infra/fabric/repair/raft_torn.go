package repair

import (
	"os"
	"path/filepath"

	"go.etcd.io/etcd/server/v3/wal"
	"go.uber.org/zap"
)

// CutTornRecords removes the part of a record that a killed orderer left in each log under that folder. Fabric means to
// do so, but does not recognise etcd's error if the record would have run past the file's end. Fabric reports all else.
func CutTornRecords(folder string) {
	logs, _ := os.ReadDir(folder)
	for _, log := range logs {
		wal.Repair(zap.NewNop(), filepath.Join(folder, log.Name()))
	}
}
