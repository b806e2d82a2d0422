package library

import (
	"cmp"
	"fmt"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	// rolls is how many records list the accounts. With one, every two registrations would conflict.
	rolls = 100
	// membersPerRead ends an answer, after the roll that reaches it.
	membersPerRead = 500
)

func (c *call) enrol(number string) error {
	key := rollKey(number[:2])
	roll, err := loadOrEmpty[pb.RollRecord](c, key)
	if err != nil {
		return err
	}
	roll.Accounts = append(roll.Accounts, number)
	return c.store(key, roll)
}

func listMembers(c *call, request *pb.ListMembersRequest) (*pb.ListMembersResponse, error) {
	response := &pb.ListMembersResponse{}
	for at := request.Cursor; at < rolls; at++ {
		if len(response.Members) >= membersPerRead {
			response.Next = at
			break
		}
		roll, err := loadOrEmpty[pb.RollRecord](c, rollKey(fmt.Sprintf("%02d", at)))
		if err != nil {
			return nil, err
		}
		for _, number := range roll.Accounts {
			account, err := loadNamed[pb.AccountRecord](c, accountKey(number))
			if err != nil {
				return nil, err
			}
			account.Member.EncapsulationKey = nil
			response.Members = append(response.Members, account.Member)
		}
	}
	return response, nil
}

func setSuspended(c *call, request *pb.SetSuspendedRequest) (*pb.SetSuspendedResponse, error) {
	account, err := c.findAccount(request.Account)
	if err != nil {
		return nil, err
	}
	member := account.Member
	if isStaff(member) {
		return nil, contract.Refuse(contract.Forbidden, "Staff cannot be suspended. Take their roles first.")
	}
	if member.Suspended == request.Suspended {
		return &pb.SetSuspendedResponse{}, nil
	}
	member.Suspended = request.Suspended
	entry := &pb.LogEntry{Event: "reinstated", Account: member.Account}
	if member.Suspended {
		entry.Event = "suspended"
		if err := c.shutOutOfBooks(member); err != nil {
			return nil, err
		}
	}
	return &pb.SetSuspendedResponse{}, cmp.Or(c.storeAccount(account), c.record(entry))
}

func grantMonths(c *call, request *pb.GrantMonthsRequest) (*pb.GrantMonthsResponse, error) {
	account, err := c.findAccount(request.Account)
	if err != nil {
		return nil, err
	}
	if request.Months < 1 || request.Months > maxMonths {
		return nil, contract.Refuse(contract.BadInput, "A grant is for 1 to %d months.", maxMonths)
	}
	if err := c.needsApproval(c.policy().GetMonths(), "Giving months"); err != nil {
		return nil, err
	}
	member := account.Member
	member.PaidThrough = c.nextMonth(member) + request.Months - 1
	c.addReceipt(member, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_GRANT, Months: request.Months})
	return &pb.GrantMonthsResponse{}, cmp.Or(
		c.storeAccount(account),
		c.record(&pb.LogEntry{Event: "monthsGranted", Account: member.Account, Count: request.Months}),
	)
}

func moveMonths(c *call, request *pb.MoveMonthsRequest) (*pb.MoveMonthsResponse, error) {
	source, sourceErr := c.findAccount(request.From)
	target, targetErr := c.findAccount(request.To)
	if err := cmp.Or(sourceErr, targetErr); err != nil {
		return nil, err
	}
	from, to, lastMonth := source.Member, target.Member, c.library.Facts.Month-1
	if from.Account == to.Account {
		return nil, contract.Refuse(contract.BadInput, "Months can only move to another account.")
	}
	if from.PaidThrough <= lastMonth {
		return nil, contract.Refuse(contract.BadInput, "Account %s has no months left to move.", from.Account)
	}
	if err := c.needsApproval(c.policy().GetMonths(), "Moving months"); err != nil {
		return nil, err
	}
	months := from.PaidThrough - lastMonth
	from.PaidThrough, to.PaidThrough = lastMonth, max(to.PaidThrough, lastMonth)+months
	c.addReceipt(from, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_MOVED_OUT, Months: months})
	c.addReceipt(to, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_MOVED_IN, Months: months})
	return &pb.MoveMonthsResponse{Months: months}, cmp.Or(
		c.storeAccount(source),
		c.storeAccount(target),
		c.record(&pb.LogEntry{Event: "monthsMoved", Account: to.Account, Text: from.Account, Count: months}),
	)
}

// addReceipt is called once the member's months have changed.
func (c *call) addReceipt(member *pb.Member, receipt *pb.Receipt) {
	receipt.At, receipt.Month, receipt.PaidThrough = c.Now().Unix(), c.library.Facts.Month, member.PaidThrough
	member.Receipts = append(member.Receipts, receipt)
}
