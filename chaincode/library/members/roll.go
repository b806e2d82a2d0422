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

// readRolls returns the accounts of the rolls from the cursor on, and the next cursor, which is 0 at the end.
func readRolls(c *core.Call, cursor uint32) (accounts []*pb.AccountRecord, next uint32, err error) {
	for at := cursor; at < rolls; at++ {
		if len(accounts) >= membersPerRead {
			return accounts, at, nil
		}
		roll, err := core.LoadOrEmpty[pb.RollRecord](c, rollKey(fmt.Sprintf("%02d", at)))
		if err != nil {
			return nil, 0, err
		}
		for _, number := range roll.Accounts {
			account, err := c.LoadAccount(number)
			if err != nil {
				return nil, 0, err
			}
			accounts = append(accounts, account)
		}
	}
	return accounts, 0, nil
}

func listMembers(c *core.Call, request *pb.ListMembersRequest) (*pb.ListMembersResponse, error) {
	accounts, next, err := readRolls(c, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.ListMembersResponse{Next: next}
	for _, account := range accounts {
		member, err := c.Named(account)
		if err != nil {
			return nil, err
		}
		member.EncapsulationKey = nil
		response.Members = append(response.Members, member)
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
