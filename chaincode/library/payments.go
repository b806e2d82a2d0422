package library

import (
	"cmp"
	"fmt"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

const (
	maxMonths = 24
	// maxPrice keeps the dearest item below 2^31. With deposits below 2^31 too, a top-up that a payment
	// needs always fits the 32 bits of a balance.
	maxPrice = 80_000_000
)

func checkPrice(price uint32) error {
	if price > maxPrice {
		return contract.Refuse(contract.TooLarge, "The price of a month may be at most %d minor units.", maxPrice)
	}
	return nil
}

// item is something that a payment buys.
type item struct{ months, price uint32 }

func (c *call) findItem(name string) (item, error) {
	for months := uint32(1); months <= maxMonths; months++ {
		if name == fmt.Sprint("months/", months) {
			return item{months, months * c.library.Facts.Price}, nil
		}
	}
	return item{}, contract.Refuse(contract.BadInput, "A subscription is for 1 to %d months.", maxMonths)
}

// pay writes the caller's own record only, so payments never conflict with each other.
func pay(c *call, request *pb.PayRequest) (*pb.PayResponse, error) {
	item, err := c.findItem(request.Item)
	if err != nil {
		return nil, err
	}
	member := c.account.Member
	lastMonth := uint64(request.FirstMonth) + uint64(item.months) - 1
	if request.FirstMonth > 0 && lastMonth <= uint64(member.PaidThrough) {
		// Another device has just paid for the same months.
		return &pb.PayResponse{PaidThrough: member.PaidThrough}, nil
	}
	if request.FirstMonth != c.nextMonth() {
		return nil, contract.Refuse(contract.Conflict, "The months on offer changed while the payment was being made.")
	}
	if err := cmp.Or(checkCommitment(request.Commitment), c.spendDeposits(request.Counter, request.TopUps)); err != nil {
		return nil, err
	}
	statement := cores.PayStatement{
		Channel: c.LibraryID(),
		Account: member.Account,
		Item:    request.Item,
		Counter: c.account.Balance.Counter,
		Price:   item.price,
		Before:  c.account.Balance.Commitment,
		After:   request.Commitment,
	}
	if statement.Verify(request.Proof) != nil {
		return nil, contract.Refuse(contract.InsufficientFunds, "The proof does not show that the balance covers the price.")
	}
	c.advanceBalance(request.Commitment)
	member.PaidThrough = uint32(lastMonth)
	return &pb.PayResponse{PaidThrough: member.PaidThrough}, c.storeBalance(request.Memo)
}
