package money

import (
	"fmt"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
)

func init() { core.Handle(declineRefund, offerRefund) }

var errNoRefundToWithdraw = contract.Refuse(contract.NotFound,
	"No refund is on offer any more, so nothing was withdrawn. If the member accepted it, her history says so, and it is owed to her.")

// declineRefund ends only the offer that she saw, and says so if that one has been accepted meanwhile.
func declineRefund(c *core.Call, request *pb.DeclineRefundRequest) (*pb.DeclineRefundResponse, error) {
	member := c.Account.Member
	if offer := member.Refund; offer != nil && (request.Amount == 0 || request.Amount == offer.Amount && request.OfferedAt == offer.OfferedAt) {
		member.Refund = nil
		return &pb.DeclineRefundResponse{}, c.StoreAccount(c.Account)
	}
	if slices.ContainsFunc(member.Receipts, func(receipt *pb.Receipt) bool {
		return receipt.Kind == pb.ReceiptKind_RECEIPT_KIND_REFUND && receipt.Amount == request.Amount && receipt.At >= request.OfferedAt
	}) {
		return nil, contract.Refuse(contract.Conflict,
			"That refund has been accepted already, so it cannot be declined. It has left your balance, and the library owes it to you.")
	}
	return nil, contract.Refuse(contract.NotFound, "That refund is no longer on offer, so nothing was declined.")
}

// acceptRefund takes the amount out of her balance. A treasurer then pays it to her outside the ledger.
func acceptRefund(c *core.Call, request *pb.PayRequest) error {
	offer := c.Account.Member.Refund
	if offer == nil || request.Item != fmt.Sprint("refund/", offer.Number) {
		return contract.Refuse(contract.NotFound, "That refund is no longer on offer.")
	}
	c.Account.Member.Refund = nil
	return charge(c, request, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_REFUND, Amount: offer.Amount})
}

func offerRefund(c *core.Call, request *pb.OfferRefundRequest) (*pb.OfferRefundResponse, error) {
	account, err := c.FindAccount(request.Account)
	if err != nil {
		return nil, err
	}
	if request.Amount > settings.MaxItemPrice {
		return nil, contract.Refuse(contract.TooLarge, "A refund may be at most %d minor units.", settings.MaxItemPrice)
	}
	if request.Amount == 0 && account.Member.Refund == nil {
		return nil, errNoRefundToWithdraw
	}
	entry := &pb.LogEntry{Event: "refundWithdrawn", Account: account.Member.Account}
	account.Member.Refund = nil
	if request.Amount > 0 {
		entry.Event = "refundOffered"
		account.RefundOffers++
		account.Member.Refund = &pb.RefundOffer{Number: account.RefundOffers, Amount: request.Amount, OfferedAt: c.Now().Unix()}
	}
	return &pb.OfferRefundResponse{}, c.StoreLogged(core.AccountKey(account.Member.Account), account, entry)
}
