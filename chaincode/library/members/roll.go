package members

import (
	"fmt"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/books"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(listMembers, setSuspended) }

const (
	// rolls is how many records list the accounts. With one, every two registrations would conflict.
	rolls = 100
	// membersPerRead ends an answer, after the roll that reaches it.
	membersPerRead = 500
)

func enrol(c *core.Call, number string) error {
	return core.Update(c, rollKey(number[:2]), func(roll *pb.RollRecord) { roll.Accounts = append(roll.Accounts, number) })
}

func listMembers(c *core.Call, request *pb.ListMembersRequest) (*pb.ListMembersResponse, error) {
	response := &pb.ListMembersResponse{}
	for at := request.Cursor; at < rolls; at++ {
		if len(response.Members) >= membersPerRead {
			response.Next = at
			break
		}
		roll, err := core.LoadOrEmpty[pb.RollRecord](c, rollKey(fmt.Sprintf("%02d", at)))
		if err != nil {
			return nil, err
		}
		for _, number := range roll.Accounts {
			account, err := c.LoadAccount(number)
			if err != nil {
				return nil, err
			}
			account.Member.EncapsulationKey = nil
			response.Members = append(response.Members, account.Member)
		}
	}
	return response, nil
}

func setSuspended(c *core.Call, request *pb.SetSuspendedRequest) (*pb.SetSuspendedResponse, error) {
	account, err := c.FindAccount(request.Account)
	if err != nil {
		return nil, err
	}
	member := account.Member
	if core.IsStaff(member) {
		return nil, contract.Refuse(contract.Forbidden, "Staff cannot be suspended. Take their roles first.")
	}
	if member.Suspended == request.Suspended {
		return &pb.SetSuspendedResponse{}, nil
	}
	member.Suspended = request.Suspended
	entry := &pb.LogEntry{Event: "reinstated", Account: member.Account}
	if member.Suspended {
		entry.Event = "suspended"
		if err := books.ShutOut(c, member); err != nil {
			return nil, err
		}
	}
	return &pb.SetSuspendedResponse{}, c.StoreLogged(core.AccountKey(member.Account), account, entry)
}
