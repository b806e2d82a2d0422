package library

import (
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

func (w *world) giftFor(code *person, opening cores.Opening) *pb.IssueGiftsRequest {
	gift := &pb.Gift{Id: code.keyID[:depositIDSize], Commitment: opening.Commit(), Amount: random(32), TreasuryRecord: random(64)}
	gift.Signature = w.founder.sign(giftStatement(testLibrary, gift))
	return &pb.IssueGiftsRequest{Gifts: []*pb.Gift{gift}, KeyEpoch: w.treasuryEpoch()}
}

// giftCode returns the key of a code that has been issued.
func (w *world) giftCode(opening cores.Opening) *person {
	code := w.stranger()
	do[pb.IssueGiftsResponse](w.founder, "issueGifts", w.giftFor(code, opening))
	return code
}

func (p *person) redemption() *pb.RedeemGiftRequest {
	return &pb.RedeemGiftRequest{Account: p.account, Opening: anyParcel()}
}

func (w *world) listed(gifts bool) []*pb.ListedDeposit {
	return do[pb.ListDepositsResponse](w.founder, "listDeposits", &pb.ListDepositsRequest{Gifts: gifts}).Deposits
}

func (w *world) offerRefund(account string, amount uint32) {
	do[pb.OfferRefundResponse](w.founder, "offerRefund", &pb.OfferRefundRequest{Account: account, Amount: amount})
}

func TestAGiftIsRedeemedOnceByWhoeverHoldsItsCode(t *testing.T) {
	w := newWorld(t)
	p, other := &payer{person: w.reader(), deposit: cores.DepositOpening(random(32), testPrice)}, w.reader()
	code := w.giftCode(p.deposit)
	p.balance, p.depositID = p.opening(0, 0), code.keyID[:depositIDSize]

	p.refused("redeemGift", p.redemption(), contract.Forbidden, "second key")
	p.with(w.stranger()).refused("redeemGift", p.redemption(), contract.NotFound, "no such gift")
	other.with(code).refused("redeemGift", p.redemption(), contract.Forbidden, "for your account")

	do[pb.RedeemGiftResponse](p.with(code), "redeemGift", p.redemption())
	other.with(code).refused("redeemGift", other.redemption(), contract.Conflict, "redeemed already")
	code.refused("getGift", &pb.GetGiftRequest{}, contract.Conflict, "redeemed already")
	w.founder.refused("voidDeposit", &pb.VoidDepositRequest{Id: p.depositID}, contract.Conflict, "redeemed")
	equal(t, "it pays", p.subscribed(1).status().Member.PaidThrough, 1)

	listed := w.listed(true)[0]
	equal(t, "state", listed.State, pb.DepositState_DEPOSIT_STATE_SPENT)
	equal(t, "the treasurer is not told who redeemed it", listed.Account+listed.Name, "")
}

func TestAGiftMustBeNewAndSigned(t *testing.T) {
	w := newWorld(t)
	opening := cores.DepositOpening(random(32), 100)
	code := w.giftCode(opening)
	w.founder.refused("issueGifts", w.giftFor(code, opening), contract.BadInput, "issued before")
	w.founder.refused("issueGifts", changed(w.giftFor(w.stranger(), opening), func(r *pb.IssueGiftsRequest) {
		r.Gifts[0].Commitment = cores.DepositOpening(random(32), 9000).Commit()
	}), contract.Forbidden, "signature")

	deposit := w.depositFor(w.reader().account, opening)
	deposit.Deposit.Id = code.keyID[:depositIDSize]
	deposit.Signature = w.founder.sign(depositStatement(testLibrary, deposit.Account, deposit.Deposit))
	w.founder.refused("issueDeposit", deposit, contract.BadInput, "gift code's")
}

func TestAVoidGiftIsWorthNothing(t *testing.T) {
	w := newWorld(t)
	p, code := w.reader(), w.giftCode(cores.DepositOpening(random(32), 100))
	do[pb.VoidDepositResponse](w.founder, "voidDeposit", &pb.VoidDepositRequest{Id: code.keyID[:depositIDSize]})
	p.with(code).refused("redeemGift", p.redemption(), contract.Forbidden, "voided")
	equal(t, "state", w.listed(true)[0].State, pb.DepositState_DEPOSIT_STATE_VOID)
}

func TestADepositIsVoidedOnlyWhileUnspent(t *testing.T) {
	w := newWorld(t)
	early, late := w.payer(5000), w.payer(5000).toppedUp()
	request, _ := early.topUpRequest(early.deposit)
	for range 2 {
		do[pb.VoidDepositResponse](w.founder, "voidDeposit", &pb.VoidDepositRequest{Id: early.depositID})
	}
	early.refused("topUp", request, contract.Conflict, "void")
	equal(t, "her receipt", do[pb.GetDepositsResponse](early.person, "getDeposits", &pb.GetDepositsRequest{}).Deposits[0].Voided, true)
	w.founder.refused("voidDeposit", &pb.VoidDepositRequest{Id: late.depositID}, contract.Conflict, "refund instead")
	w.founder.refused("voidDeposit", &pb.VoidDepositRequest{Id: random(depositIDSize)}, contract.NotFound, "no such")
}

func TestARefundTakesItsOwnProof(t *testing.T) {
	w := newWorld(t)
	p := w.payer(5000).toppedUp()
	first, _ := p.itemRequest("refund/1", 3000)
	p.refused("pay", first, contract.NotFound, "no longer on offer")
	w.offerRefund(p.account, 3000)
	w.offerRefund(p.account, 3000)
	p.refused("pay", first, contract.NotFound, "no longer on offer")
	p.refused("pay", changed(first, func(r *pb.PayRequest) { r.Item = "refund/2" }), contract.InsufficientFunds, "proof")
	less, _ := p.itemRequest("refund/2", 1)
	p.refused("pay", changed(less, func(r *pb.PayRequest) { r.ExpectedPrice = 3000 }), contract.InsufficientFunds, "proof")

	second, _ := p.itemRequest("refund/2", 3000)
	do[pb.PayResponse](p.person, "pay", second)
	member := p.status().Member
	equal(t, "receipt", member.Receipts[0].Kind, pb.ReceiptKind_RECEIPT_KIND_REFUND)
	equal(t, "months bought", member.PaidThrough, 0)
	p.refused("pay", second, contract.NotFound, "no longer on offer")
}

func TestAListIsReadWholeAndNewestFirst(t *testing.T) {
	w := newWorld(t)
	p, opening := w.reader(), cores.DepositOpening(random(32), 1)
	var ids []string
	for range listPageSize*listPagesPerRead + 1 {
		request := w.depositFor(p.account, opening)
		do[pb.IssueDepositResponse](w.founder, "issueDeposit", request)
		ids = append(ids, string(request.Deposit.Id))
	}
	for cursor, more := uint32(0), true; more; more = cursor != 0 {
		page := do[pb.ListDepositsResponse](w.founder, "listDeposits", &pb.ListDepositsRequest{Cursor: cursor})
		for _, listed := range page.Deposits {
			equal(t, "next deposit", string(listed.Id), ids[len(ids)-1])
			ids = ids[:len(ids)-1]
		}
		cursor = page.Next
	}
	equal(t, "deposits left unlisted", len(ids), 0)
}
