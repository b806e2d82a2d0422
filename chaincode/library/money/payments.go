package money

import (
	"fmt"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
	"rainforest/cores"
)

func init() { core.Handle(pay) }

var errMonthsOutOfRange = contract.Refuse(contract.BadInput, "A subscription is for 1 to %d months.", settings.MaxMonths)

// pay writes the caller's own record only, so payments never conflict with each other.
func pay(c *core.Call, request *pb.PayRequest) (*pb.PayResponse, error) {
	buy := buyMonths
	if strings.HasPrefix(request.Item, "refund/") {
		buy = acceptRefund
	}
	err := buy(c, request)
	return &pb.PayResponse{PaidThrough: c.Account.Member.PaidThrough}, err
}

// findMonths returns what an item buys, and its price.
func findMonths(c *core.Call, item string) (*pb.Plan, error) {
	for months := uint32(1); months <= settings.MaxMonths; months++ {
		if item == fmt.Sprint("months/", months) {
			return &pb.Plan{Months: months, Price: settings.PriceOf(c.Library.Facts, months)}, nil
		}
	}
	return nil, errMonthsOutOfRange
}

func buyMonths(c *core.Call, request *pb.PayRequest) error {
	plan, err := findMonths(c, request.Item)
	if err != nil {
		return err
	}
	member := c.Account.Member
	lastMonth := uint64(request.FirstMonth) + uint64(plan.Months) - 1
	switch {
	case member.Suspended:
		return core.ErrSuspended
	case request.FirstMonth != calendar.NextMonth(c, member):
		return contract.Refuse(contract.Conflict, "The months on offer changed while the payment was being made.")
	}
	member.PaidThrough = uint32(lastMonth)
	return charge(c, request, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_PAYMENT, Amount: plan.Price, Months: plan.Months})
}

// charge takes the receipt's amount from the caller's balance, and stores her account.
func charge(c *core.Call, request *pb.PayRequest, receipt *pb.Receipt) error {
	if request.ExpectedPrice != receipt.Amount {
		return contract.Refuse(contract.PriceChanged, "The price has just changed. Nothing was paid.")
	}
	if err := checkCommitment(request.Commitment); err != nil {
		return err
	}
	if err := spendDeposits(c, request.Counter, request.TopUps); err != nil {
		return err
	}
	statement := cores.PayStatement{
		Channel: c.LibraryID(),
		Account: c.Account.Member.Account,
		Item:    request.Item,
		Counter: c.Account.Balance.Counter,
		Price:   receipt.Amount,
		Before:  c.Account.Balance.Commitment,
		After:   request.Commitment,
	}
	if statement.Verify(request.Proof) != nil {
		return contract.Refuse(contract.InsufficientFunds, "The proof does not show that the balance covers the price.")
	}
	advanceBalance(c, request.Commitment)
	addReceipt(c, c.Account.Member, receipt)
	return storeBalance(c, request.Memo)
}
