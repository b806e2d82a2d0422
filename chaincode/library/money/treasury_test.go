package money_test

import (
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func TestARefundThatIsGoneIsNeitherDeclinedNorWithdrawn(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(5000).ToppedUp()
	offer := func(amount uint32) *pb.DeclineRefundRequest {
		w.OfferRefund(p.Account, amount)
		return &pb.DeclineRefundRequest{Amount: amount, OfferedAt: p.Status().Member.Refund.OfferedAt}
	}
	replaced, accepted := offer(1000), offer(3000)
	p.Refused("declineRefund", replaced, contract.NotFound, "no longer on offer")
	request, _ := p.ItemRequest("refund/2", 3000)
	Do[pb.PayResponse](p.Person, "pay", request)

	p.Refused("declineRefund", accepted, contract.Conflict, "left your balance")
	p.Refused("declineRefund", &pb.DeclineRefundRequest{}, contract.NotFound, "nothing was declined")
	w.Founder.Refused("offerRefund", &pb.OfferRefundRequest{Account: p.Account}, contract.NotFound, "nothing was withdrawn")

	Do[pb.DeclineRefundResponse](p.Person, "declineRefund", offer(500))
	Equal(t, "still on offer", p.Status().Member.Refund != nil, false)
}

func TestAGiftIsRedeemedOnceByWhoeverHoldsItsCode(t *testing.T) {
	w := NewWorld(t)
	p, other := &Payer{Person: w.Reader(), Deposit: cores.DepositOpening(Random(32), TestPrice)}, w.Reader()
	code := w.GiftCode(p.Deposit)
	p.Balance, p.DepositID = p.Opening(0, 0), code.KeyID[:DepositIDSize]

	p.Refused("redeemGift", p.Redemption(), contract.Forbidden, "second key")
	p.With(w.Stranger()).Refused("redeemGift", p.Redemption(), contract.NotFound, "no such gift")
	other.With(code).Refused("redeemGift", p.Redemption(), contract.Forbidden, "for your account")

	Do[pb.RedeemGiftResponse](p.With(code), "redeemGift", p.Redemption())
	other.With(code).Refused("redeemGift", other.Redemption(), contract.Conflict, "redeemed already")
	code.Refused("getGift", &pb.GetGiftRequest{}, contract.Conflict, "redeemed already")
	w.Founder.Refused("voidDeposit", &pb.VoidDepositRequest{Id: p.DepositID}, contract.Conflict, "redeemed")
	Equal(t, "it pays", p.Subscribed(1).Status().Member.PaidThrough, 1)

	listed := w.Listed(true)[0]
	Equal(t, "state", listed.State, pb.DepositState_DEPOSIT_STATE_SPENT)
	Equal(t, "the treasurer is not told who redeemed it", listed.Account+listed.Name, "")
}

func TestAGiftMustBeNewAndSigned(t *testing.T) {
	w := NewWorld(t)
	opening := cores.DepositOpening(Random(32), 100)
	code := w.GiftCode(opening)
	w.Founder.Refused("issueGifts", w.GiftFor(code, opening), contract.BadInput, "issued before")
	w.Founder.Refused("issueGifts", Changed(w.GiftFor(w.Stranger(), opening), func(r *pb.IssueGiftsRequest) {
		r.Gifts[0].Commitment = cores.DepositOpening(Random(32), 9000).Commit()
	}), contract.Forbidden, "signature")

	deposit := w.DepositFor(w.Reader().Account, opening)
	deposit.Deposit.Id = code.KeyID[:DepositIDSize]
	deposit.Signature = w.Founder.Sign(DepositStatement(TestLibrary, deposit.Account, deposit.Deposit))
	w.Founder.Refused("issueDeposit", deposit, contract.BadInput, "gift code's")
}

func TestAVoidGiftIsWorthNothing(t *testing.T) {
	w := NewWorld(t)
	p, code := w.Reader(), w.GiftCode(cores.DepositOpening(Random(32), 100))
	Do[pb.VoidDepositResponse](w.Founder, "voidDeposit", &pb.VoidDepositRequest{Id: code.KeyID[:DepositIDSize]})
	p.With(code).Refused("redeemGift", p.Redemption(), contract.Forbidden, "voided")
	Equal(t, "state", w.Listed(true)[0].State, pb.DepositState_DEPOSIT_STATE_VOID)
}

func TestADepositIsVoidedOnlyWhileUnspent(t *testing.T) {
	w := NewWorld(t)
	early, late := w.Payer(5000), w.Payer(5000).ToppedUp()
	request, _ := early.TopUpRequest(early.Deposit)
	for range 2 {
		Do[pb.VoidDepositResponse](w.Founder, "voidDeposit", &pb.VoidDepositRequest{Id: early.DepositID})
	}
	early.Refused("topUp", request, contract.Conflict, "void")
	Equal(t, "her receipt", Do[pb.GetDepositsResponse](early.Person, "getDeposits", &pb.GetDepositsRequest{}).Deposits[0].Voided, true)
	w.Founder.Refused("voidDeposit", &pb.VoidDepositRequest{Id: late.DepositID}, contract.Conflict, "refund instead")
	w.Founder.Refused("voidDeposit", &pb.VoidDepositRequest{Id: Random(DepositIDSize)}, contract.NotFound, "no such")
}

func TestARefundTakesItsOwnProof(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(5000).ToppedUp()
	first, _ := p.ItemRequest("refund/1", 3000)
	p.Refused("pay", first, contract.NotFound, "no longer on offer")
	w.OfferRefund(p.Account, 3000)
	w.OfferRefund(p.Account, 3000)
	p.Refused("pay", first, contract.NotFound, "no longer on offer")
	p.Refused("pay", Changed(first, func(r *pb.PayRequest) { r.Item = "refund/2" }), contract.InsufficientFunds, "proof")
	less, _ := p.ItemRequest("refund/2", 1)
	p.Refused("pay", Changed(less, func(r *pb.PayRequest) { r.ExpectedPrice = 3000 }), contract.InsufficientFunds, "proof")

	second, _ := p.ItemRequest("refund/2", 3000)
	Do[pb.PayResponse](p.Person, "pay", second)
	member := p.Status().Member
	Equal(t, "receipt", member.Receipts[0].Kind, pb.ReceiptKind_RECEIPT_KIND_REFUND)
	Equal(t, "months bought", member.PaidThrough, 0)
	p.Refused("pay", second, contract.NotFound, "no longer on offer")
}

func TestAListIsReadWholeAndNewestFirst(t *testing.T) {
	w := NewWorld(t)
	p, opening := w.Reader(), cores.DepositOpening(Random(32), 1)
	var ids []string
	for range core.ListPageSize*core.ListPagesPerRead + 1 {
		request := w.DepositFor(p.Account, opening)
		Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", request)
		ids = append(ids, string(request.Deposit.Id))
	}
	for cursor, more := uint32(0), true; more; more = cursor != 0 {
		page := Do[pb.ListDepositsResponse](w.Founder, "listDeposits", &pb.ListDepositsRequest{Cursor: cursor})
		for _, listed := range page.Deposits {
			Equal(t, "next deposit", string(listed.Id), ids[len(ids)-1])
			ids = ids[:len(ids)-1]
		}
		cursor = page.Next
	}
	Equal(t, "deposits left unlisted", len(ids), 0)
}
