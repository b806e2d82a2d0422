package core

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	pb "rainforest/chaincode/gen/librarypb"
)

// Record logs what the caller did as staff. What readers do is not logged, so that their writes
// never conflict with each other.
func (c *Call) Record(entry *pb.LogEntry) error {
	if !declaredEvents[entry.Event] {
		return fmt.Errorf("no action in service.proto declares the event %q", entry.Event)
	}
	entry.At, entry.Staff = c.Now().Unix(), c.Account.Member.Account
	encoded, err := proto.Marshal(entry)
	if err != nil {
		return err
	}
	return c.AppendTo(staffLog, encoded)
}

// StoreLogged stores a record, and logs the change.
func (c *Call) StoreLogged(key string, record proto.Message, entry *pb.LogEntry) error {
	if err := c.Store(key, record); err != nil {
		return err
	}
	return c.Record(entry)
}

// ReadLog is [Call.ReadBack] for the log.
func (c *Call) ReadLog(cursor uint32) ([]*pb.LogEntry, uint32, error) {
	items, next, err := c.ReadBack(staffLog, cursor)
	entries := make([]*pb.LogEntry, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		entries[i], err = Parse[pb.LogEntry](items[i], nil)
	}
	return entries, next, err
}

// declaredEvents are those for which the page and the command have words.
var declaredEvents = func() map[string]bool {
	events, methods := map[string]bool{}, pb.File_rainforest_library_v1_service_proto.Services().ByName("LibraryService").Methods()
	for i := range methods.Len() {
		for _, logged := range proto.GetExtension(methods.Get(i).Options(), pb.E_Logs).([]*pb.LogEvent) {
			events[logged.Event] = true
		}
	}
	return events
}()

// LastLogged reads the log from its end, and returns the first entry that is wanted, or nil.
func (c *Call) LastLogged(isWanted func(*pb.LogEntry) bool) (*pb.LogEntry, error) {
	for cursor := uint32(0); ; {
		entries, next, err := c.ReadLog(cursor)
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(entries, isWanted); at >= 0 {
			return entries[at], nil
		}
		if cursor = next; cursor == 0 {
			return nil, nil
		}
	}
}
