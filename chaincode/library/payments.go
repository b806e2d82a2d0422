package library

import (
	"cmp"
	"fmt"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

const (
	maxMonths = 24
	// maxPrice keeps the dearest item below 2^31. With deposits below 2^31 too, a top-up that a payment
	// needs always fits the 32 bits of a balance.
	maxPrice     = 80_000_000
	maxItemPrice = maxMonths * maxPrice
)

func checkPrice(price uint32) error {
	if price > maxPrice {
		return contract.Refuse(contract.TooLarge, "The price of a month may be at most %d minor units.", maxPrice)
	}
	return nil
}

// pay writes the caller's own record only, so payments never conflict with each other.
func pay(c *call, request *pb.PayRequest) (*pb.PayResponse, error) {
	buy := c.buyMonths
	if strings.HasPrefix(request.Item, "refund/") {
		buy = c.acceptRefund
	}
	err := buy(request)
	return &pb.PayResponse{PaidThrough: c.account.Member.PaidThrough}, err
}

// findMonths returns what an item buys, and its price.
func (c *call) findMonths(item string) (*pb.Plan, error) {
	for months := uint32(1); months <= maxMonths; months++ {
		if item != fmt.Sprint("months/", months) {
			continue
		}
		return &pb.Plan{Months: months, Price: priceOf(c.library.Facts, months)}, nil
	}
	return nil, contract.Refuse(contract.BadInput, "A subscription is for 1 to %d months.", maxMonths)
}

func (c *call) buyMonths(request *pb.PayRequest) error {
	plan, err := c.findMonths(request.Item)
	if err != nil {
		return err
	}
	member := c.account.Member
	lastMonth := uint64(request.FirstMonth) + uint64(plan.Months) - 1
	switch {
	case member.Suspended:
		return errSuspended
	case request.FirstMonth != c.nextMonth(member):
		return contract.Refuse(contract.Conflict, "The months on offer changed while the payment was being made.")
	}
	member.PaidThrough = uint32(lastMonth)
	return c.charge(request, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_PAYMENT, Amount: plan.Price, Months: plan.Months})
}

// acceptRefund takes the amount out of her balance. A treasurer then pays it to her outside the ledger.
func (c *call) acceptRefund(request *pb.PayRequest) error {
	offer := c.account.Member.Refund
	if offer == nil || request.Item != fmt.Sprint("refund/", offer.Number) {
		return contract.Refuse(contract.NotFound, "That refund is no longer on offer.")
	}
	c.account.Member.Refund = nil
	return c.charge(request, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_REFUND, Amount: offer.Amount})
}

// charge takes the receipt's amount from the caller's balance, and stores her account.
func (c *call) charge(request *pb.PayRequest, receipt *pb.Receipt) error {
	if request.ExpectedPrice != receipt.Amount {
		return contract.Refuse(contract.PriceChanged, "The price has just changed. Nothing was paid.")
	}
	if err := cmp.Or(checkCommitment(request.Commitment), c.spendDeposits(request.Counter, request.TopUps)); err != nil {
		return err
	}
	statement := cores.PayStatement{
		Channel: c.LibraryID(),
		Account: c.account.Member.Account,
		Item:    request.Item,
		Counter: c.account.Balance.Counter,
		Price:   receipt.Amount,
		Before:  c.account.Balance.Commitment,
		After:   request.Commitment,
	}
	if statement.Verify(request.Proof) != nil {
		return contract.Refuse(contract.InsufficientFunds, "The proof does not show that the balance covers the price.")
	}
	c.advanceBalance(request.Commitment)
	c.addReceipt(c.account.Member, receipt)
	return c.storeBalance(request.Memo)
}
