package money

import (
	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
)

func init() { core.Handle(GrantMonths, MoveMonths) }

func GrantMonths(c *core.Call, request *pb.GrantMonthsRequest) (*pb.GrantMonthsResponse, error) {
	account, err := c.FindAccount(request.Account)
	if err != nil {
		return nil, err
	}
	if request.Months < 1 || request.Months > settings.MaxMonths {
		return nil, contract.Refuse(contract.BadInput, "A grant is for 1 to %d months.", settings.MaxMonths)
	}
	if err := c.NeedsApproval(c.Policy().GetMonths(), "Giving months"); err != nil {
		return nil, err
	}
	member := account.Member
	Give(c, member, calendar.NextMonth(c, member), request.Months)
	entry := &pb.LogEntry{Event: "monthsGranted", Account: member.Account, Count: request.Months}
	return &pb.GrantMonthsResponse{}, c.StoreLogged(core.AccountKey(member.Account), account, entry)
}

// Give adds months at no charge. The caller stores the account.
func Give(c *core.Call, member *pb.Member, first, months uint32) {
	member.PaidThrough = first + months - 1
	addReceipt(c, member, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_GRANT, Months: months})
}

func MoveMonths(c *core.Call, request *pb.MoveMonthsRequest) (*pb.MoveMonthsResponse, error) {
	source, err := c.FindAccount(request.From)
	if err != nil {
		return nil, err
	}
	target, err := c.FindAccount(request.To)
	if err != nil {
		return nil, err
	}
	from, to, lastMonth := source.Member, target.Member, c.Library.Facts.Month-1
	if from.Account == to.Account {
		return nil, contract.Refuse(contract.BadInput, "Months can only move to another account.")
	}
	if from.PaidThrough <= lastMonth {
		return nil, contract.Refuse(contract.BadInput, "Account %s has no months left to move.", from.Account)
	}
	if err := c.NeedsApproval(c.Policy().GetMonths(), "Moving months"); err != nil {
		return nil, err
	}
	months := from.PaidThrough - lastMonth
	from.PaidThrough, to.PaidThrough = lastMonth, max(to.PaidThrough, lastMonth)+months
	source.Bought, source.FreeMonth = nil, 0
	addReceipt(c, from, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_MOVED_OUT, Months: months})
	addReceipt(c, to, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_MOVED_IN, Months: months})
	if err := c.StoreAccount(source); err != nil {
		return nil, err
	}
	entry := &pb.LogEntry{Event: "monthsMoved", Account: to.Account, Text: from.Account, Count: months}
	return &pb.MoveMonthsResponse{Months: months}, c.StoreLogged(core.AccountKey(to.Account), target, entry)
}

// addReceipt is called once the member's months have changed.
func addReceipt(c *core.Call, member *pb.Member, receipt *pb.Receipt) {
	receipt.At, receipt.Month, receipt.PaidThrough = c.Now().Unix(), c.Library.Facts.Month, member.PaidThrough
	receipt.Seller = uint32(len(c.Library.Facts.FormerSellers))
	member.Receipts = append(member.Receipts, receipt)
}
