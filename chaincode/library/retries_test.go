package library

import (
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func TestAReservedIDKeepsItsFirstNoteAndShutsOutALateWrite(t *testing.T) {
	w := newWorld(t)
	reader, id := w.reader(), random(contract.ActionIDSize)
	for _, note := range []string{"first", "second"} {
		w.founder.actionID = id
		kept := do[pb.ReserveIdResponse](w.founder, "reserveId", &pb.ReserveIdRequest{Note: []byte(note)})
		equal(t, "note", string(kept.Note), "first")
	}
	w.founder.actionID = id
	w.founder.refused("grantMonths", &pb.GrantMonthsRequest{Account: reader.account, Months: 1}, contract.BadInput, "another action")
	equal(t, "months", reader.status().Member.PaidThrough, 0)
	reader.refused("reserveId", &pb.ReserveIdRequest{Note: random(maxNoteSize + 1)}, contract.TooLarge, "note")
	equal(t, "a reader's reservations", w.takes(func() error { return reader.try("reserveId", &pb.ReserveIdRequest{}) }), 20)
}

func TestARefundThatIsGoneIsNeitherDeclinedNorWithdrawn(t *testing.T) {
	w := newWorld(t)
	p := w.payer(5000).toppedUp()
	offer := func(amount uint32) *pb.DeclineRefundRequest {
		w.offerRefund(p.account, amount)
		return &pb.DeclineRefundRequest{Amount: amount, OfferedAt: p.status().Member.Refund.OfferedAt}
	}
	replaced, accepted := offer(1000), offer(3000)
	p.refused("declineRefund", replaced, contract.NotFound, "no longer on offer")
	request, _ := p.itemRequest("refund/2", 3000)
	do[pb.PayResponse](p.person, "pay", request)

	p.refused("declineRefund", accepted, contract.Conflict, "left your balance")
	p.refused("declineRefund", &pb.DeclineRefundRequest{}, contract.NotFound, "nothing was declined")
	w.founder.refused("offerRefund", &pb.OfferRefundRequest{Account: p.account}, contract.NotFound, "nothing was withdrawn")

	do[pb.DeclineRefundResponse](p.person, "declineRefund", offer(500))
	equal(t, "still on offer", p.status().Member.Refund != nil, false)
}
