package library

import (
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

var errNoRefundToWithdraw = contract.Refuse(contract.NotFound,
	"No refund is on offer any more, so nothing was withdrawn. If the member accepted it, her history says so, and it is owed to her.")

// declineRefund ends only the offer that she saw, and says so if that one has been accepted meanwhile.
func declineRefund(c *call, request *pb.DeclineRefundRequest) (*pb.DeclineRefundResponse, error) {
	member := c.account.Member
	if offer := member.Refund; offer != nil && (request.Amount == 0 || request.Amount == offer.Amount && request.OfferedAt == offer.OfferedAt) {
		member.Refund = nil
		return &pb.DeclineRefundResponse{}, c.storeAccount(c.account)
	}
	if slices.ContainsFunc(member.Receipts, func(receipt *pb.Receipt) bool {
		return receipt.Kind == pb.ReceiptKind_RECEIPT_KIND_REFUND && receipt.Amount == request.Amount && receipt.At >= request.OfferedAt
	}) {
		return nil, contract.Refuse(contract.Conflict,
			"That refund has been accepted already, so it cannot be declined. It has left your balance, and the library owes it to you.")
	}
	return nil, contract.Refuse(contract.NotFound, "That refund is no longer on offer, so nothing was declined.")
}
