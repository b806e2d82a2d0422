package library

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	pb "rainforest/chaincode/gen/librarypb"
)

// record logs what the caller did as staff. What readers do is not logged, so that their writes
// never conflict with each other.
func (c *call) record(entry *pb.LogEntry) error {
	entry.At, entry.Staff = c.Now().Unix(), c.account.Member.Account
	encoded, err := proto.Marshal(entry)
	if err != nil {
		return err
	}
	return c.appendTo(staffLog, encoded)
}

func getLog(c *call, request *pb.GetLogRequest) (*pb.GetLogResponse, error) {
	items, next, err := c.readBack(staffLog, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.GetLogResponse{Next: next}
	for _, item := range items {
		entry := &pb.LogEntry{}
		if err := proto.Unmarshal(item, entry); err != nil {
			return nil, err
		}
		// Names are looked up, not logged, so that closing an account takes its name out of the log.
		staff, staffErr := load[pb.AccountRecord](c, accountKey(entry.Staff))
		member, memberErr := load[pb.AccountRecord](c, accountKey(entry.Account))
		if err := cmp.Or(staffErr, memberErr); err != nil {
			return nil, err
		}
		entry.StaffName, entry.AccountName = staff.GetMember().GetName(), member.GetMember().GetName()
		response.Entries = append(response.Entries, entry)
	}
	return response, nil
}
