package members

import (
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(getLog) }

func getLog(c *core.Call, request *pb.GetLogRequest) (*pb.GetLogResponse, error) {
	entries, next, err := c.ReadLog(request.Cursor)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		// Names are looked up, not logged, so that closing an account takes its name out of the log.
		staff, err := core.Load[pb.AccountRecord](c, core.AccountKey(entry.Staff))
		if err != nil {
			return nil, err
		}
		member, err := core.Load[pb.AccountRecord](c, core.AccountKey(entry.Account))
		if err != nil {
			return nil, err
		}
		entry.StaffName, entry.AccountName = staff.GetMember().GetName(), member.GetMember().GetName()
	}
	return &pb.GetLogResponse{Entries: entries, Next: next}, nil
}
