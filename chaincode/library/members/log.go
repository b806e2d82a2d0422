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
		if entry.StaffName, entry.BySteward, err = nameInLog(c, entry.Staff); err != nil {
			return nil, err
		}
		if entry.AccountName, _, err = nameInLog(c, entry.Account); err != nil {
			return nil, err
		}
	}
	return &pb.GetLogResponse{Entries: entries, Next: next}, nil
}

// nameInLog also takes the empty number of an entry that is about no member.
func nameInLog(c *core.Call, number string) (name string, isSteward bool, err error) {
	account, err := core.Load[pb.AccountRecord](c, core.AccountKey(number))
	if err != nil {
		return "", false, err
	}
	name, err = c.NameOf(account)
	return name, core.IsSteward(account.GetMember()), err
}
