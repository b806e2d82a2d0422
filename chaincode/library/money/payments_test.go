package money_test

import (
	"fmt"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
	"rainforest/cores"
)

func TestAPaymentWritesOnlyItsOwnAccount(t *testing.T) {
	p := NewWorld(t).Payer(5000).ToppedUp()
	before := p.State
	p.ActionID = Random(contract.ActionIDSize)
	p.Subscribed(2)
	for key, value := range p.State {
		own := key == core.AccountKey(p.Account) || key == fmt.Sprintf("outcome/%s/%x", p.Account, p.ActionID)
		Equal(t, key+" changed", string(value) != string(before[key]), own)
	}
	Equal(t, "paid through", p.Status().Member.PaidThrough, 2)
}

func TestThePriceComesFromTheLedger(t *testing.T) {
	p := NewWorld(t).Payer(5000).ToppedUp()
	cheap, _ := p.PayRequest(1, TestPrice-1)
	p.Refused("pay", cheap, contract.PriceChanged, "price")
	p.Refused("pay", Changed(cheap, func(r *pb.PayRequest) { r.ExpectedPrice = TestPrice }), contract.InsufficientFunds, "proof")
	honest, _ := p.PayRequest(1, TestPrice)
	p.Refused("pay", Changed(honest, func(r *pb.PayRequest) { r.Item, r.ExpectedPrice = "months/2", 2*TestPrice }), contract.InsufficientFunds, "proof")
	for _, item := range []string{"months/0", "months/25", "months/01", "months/+1", ""} {
		p.Refused("pay", Changed(honest, func(r *pb.PayRequest) { r.Item = item }), contract.BadInput, "1 to 24")
	}
	for _, month := range []uint32{0, 2, 1<<32 - 1} {
		p.Refused("pay", Changed(honest, func(r *pb.PayRequest) { r.FirstMonth = month }), contract.Conflict, "on offer")
	}
	p.Refused("pay", Changed(honest, func(r *pb.PayRequest) { r.Memo = nil }), contract.BadInput, "memo")
	p.Refused("pay", Changed(honest, func(r *pb.PayRequest) { r.Commitment = nil }), contract.BadInput, "commitment")
}

func TestAProofCountsOnce(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(5000).ToppedUp()
	request, _ := p.PayRequest(1, TestPrice)
	w.Payer(5000).ToppedUp().Refused("pay", request, contract.InsufficientFunds, "proof")
	Do[pb.PayResponse](p.Person, "pay", request)
	p.Refused("pay", request, contract.Conflict, "on offer")
	Equal(t, "counter", p.Status().Balance.Counter, 2)
	request.FirstMonth++
	p.Refused("pay", request, contract.Conflict, "balance changed")
	request.Counter++
	p.Refused("pay", request, contract.InsufficientFunds, "proof")
}

func TestADepositIsSpentOnceByItsOwner(t *testing.T) {
	w := NewWorld(t)
	p, thief := w.Payer(5000), w.Payer(1)
	inflated, _ := p.TopUpRequest(cores.DepositOpening(Random(32), 9000))
	p.Refused("topUp", inflated, contract.BadInput, "proof")

	thief.DepositID = p.DepositID
	stolen, _ := thief.TopUpRequest(p.Deposit)
	thief.Refused("topUp", stolen, contract.Conflict, "not this account's")

	again, _ := p.ToppedUp().TopUpRequest(p.Deposit)
	p.Refused("topUp", again, contract.Conflict, "spent already")

	reissued := w.DepositFor(p.Account, p.Deposit)
	reissued.Deposit.Id = p.DepositID
	reissued.Signature = w.Founder.Sign(DepositStatement(TestLibrary, p.Account, reissued.Deposit))
	Equal(t, "repeated", Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", reissued).Repeated, true)
	Equal(t, "pending", len(p.Status().Deposits), 0)
}

func TestADepositMustBeWhatTheTreasurerSigned(t *testing.T) {
	w := NewWorld(t)
	owner, other := w.Reader(), w.Reader()
	request := w.DepositFor(owner.Account, cores.DepositOpening(Random(32), 100))
	for _, change := range []func(*pb.IssueDepositRequest){
		func(r *pb.IssueDepositRequest) { r.Account = other.Account },
		func(r *pb.IssueDepositRequest) { r.Deposit.Id = Random(DepositIDSize) },
		func(r *pb.IssueDepositRequest) { r.Deposit.Commitment = cores.DepositOpening(Random(32), 100).Commit() },
		func(r *pb.IssueDepositRequest) {
			r.Signature = w.Founder.Sign(DepositStatement("another-library", r.Account, r.Deposit))
		},
	} {
		w.Founder.Refused("issueDeposit", Changed(request, change), contract.Forbidden, "signature")
	}
}

func TestMonthsAreGrantedAndMovedWithoutBeingMultiplied(t *testing.T) {
	w := NewWorld(t)
	from, to := w.Payer(5000).Subscribed(2), w.Reader()
	Do[pb.GrantMonthsResponse](w.Founder, "grantMonths", &pb.GrantMonthsRequest{Account: to.Account, Months: 1})
	move := &pb.MoveMonthsRequest{From: from.Account, To: to.Account}
	Equal(t, "moved", Do[pb.MoveMonthsResponse](w.Founder, "moveMonths", move).Months, 2)
	Equal(t, "paid through", to.Status().Member.PaidThrough, 3)
	from.Refused("getAccess", &pb.GetAccessRequest{}, contract.NotSubscribed, "subscription")
	w.Founder.Refused("moveMonths", move, contract.BadInput, "no months left")
	move.From = to.Account
	w.Founder.Refused("moveMonths", move, contract.BadInput, "another account")
	for _, months := range []uint32{0, settings.MaxMonths + 1} {
		w.Founder.Refused("grantMonths", &pb.GrantMonthsRequest{Account: to.Account, Months: months}, contract.BadInput, "1 to 24")
	}
}
