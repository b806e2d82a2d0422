package library

import (
	"fmt"
	"testing"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

// payer is a reader with one deposit, who knows the openings that her client would.
type payer struct {
	*person
	balance   cores.Opening
	depositID []byte
	deposit   cores.Opening
}

func (w *world) depositFor(account string, opening cores.Opening) *pb.IssueDepositRequest {
	deposit := &pb.PendingDeposit{Id: random(depositIDSize), Commitment: opening.Commit(), Opening: anyParcel()}
	return &pb.IssueDepositRequest{
		Account: account, Deposit: deposit, TreasuryRecord: random(64), KeyEpoch: w.treasuryEpoch(),
		Signature: w.founder.sign(depositStatement(testLibrary, account, deposit)),
	}
}

func (w *world) payer(amount uint32) *payer {
	p := &payer{person: w.reader(), deposit: cores.DepositOpening(random(32), amount)}
	p.balance = p.opening(0, 0)
	request := w.depositFor(p.account, p.deposit)
	do[pb.IssueDepositResponse](w.founder, "issueDeposit", request)
	p.depositID = request.Deposit.Id
	return p
}

func (p *payer) opening(counter uint64, amount uint32) cores.Opening {
	return cores.BalanceOpening(p.keyID, testLibrary, p.account, counter, amount)
}

// topUpRequest proves that her balance gains `deposit`, under her deposit's id.
func (p *payer) topUpRequest(deposit cores.Opening) (*pb.TopUpRequest, cores.Opening) {
	counter := p.status().Balance.Counter
	after := p.opening(counter+1, p.balance.Amount+deposit.Amount)
	statement := cores.TopUpStatement{
		Channel: testLibrary, Account: p.account, DepositID: p.depositID, Counter: counter,
		Before: p.balance.Commit(), After: after.Commit(), Deposit: deposit.Commit(),
	}
	step := &pb.TopUpStep{DepositId: p.depositID, Commitment: after.Commit(), Proof: must(statement.Prove(p.balance, after, deposit))}
	return &pb.TopUpRequest{Counter: counter, Steps: []*pb.TopUpStep{step}, Memo: random(33)}, after
}

func (p *payer) toppedUp() *payer {
	if len(p.status().Deposits) > 0 {
		request, after := p.topUpRequest(p.deposit)
		do[pb.TopUpResponse](p.person, "topUp", request)
		p.balance = after
	}
	return p
}

func (p *payer) payRequest(months, price uint32) (*pb.PayRequest, cores.Opening) {
	return p.itemRequest(fmt.Sprint("months/", months), price)
}

func (p *payer) itemRequest(item string, price uint32) (*pb.PayRequest, cores.Opening) {
	status := p.status()
	counter := status.Balance.Counter
	after := p.opening(counter+1, p.balance.Amount-price)
	statement := cores.PayStatement{
		Channel: testLibrary, Account: p.account, Item: item, Counter: counter, Price: price,
		Before: p.balance.Commit(), After: after.Commit(),
	}
	return &pb.PayRequest{
		Counter: counter, Item: item, FirstMonth: status.NextMonth, ExpectedPrice: price,
		Commitment: after.Commit(), Proof: must(statement.Prove(p.balance, after)), Memo: random(33),
	}, after
}

func (p *payer) subscribed(months uint32) *person {
	request, after := p.toppedUp().payRequest(months, months*testPrice)
	do[pb.PayResponse](p.person, "pay", request)
	p.balance = after
	return p.person
}

func TestAPaymentWritesOnlyItsOwnAccount(t *testing.T) {
	p := newWorld(t).payer(5000).toppedUp()
	before := p.state
	p.actionID = random(contract.ActionIDSize)
	p.subscribed(2)
	for key, value := range p.state {
		own := key == accountKey(p.account) || key == outcomeKey(p.account, p.actionID)
		equal(t, key+" changed", string(value) != string(before[key]), own)
	}
	equal(t, "paid through", p.status().Member.PaidThrough, 2)
}

func TestThePriceComesFromTheLedger(t *testing.T) {
	p := newWorld(t).payer(5000).toppedUp()
	cheap, _ := p.payRequest(1, testPrice-1)
	p.refused("pay", cheap, contract.PriceChanged, "price")
	p.refused("pay", changed(cheap, func(r *pb.PayRequest) { r.ExpectedPrice = testPrice }), contract.InsufficientFunds, "proof")
	honest, _ := p.payRequest(1, testPrice)
	p.refused("pay", changed(honest, func(r *pb.PayRequest) { r.Item, r.ExpectedPrice = "months/2", 2*testPrice }), contract.InsufficientFunds, "proof")
	for _, item := range []string{"months/0", "months/25", "months/01", "months/+1", ""} {
		p.refused("pay", changed(honest, func(r *pb.PayRequest) { r.Item = item }), contract.BadInput, "1 to 24")
	}
	for _, month := range []uint32{0, 2, 1<<32 - 1} {
		p.refused("pay", changed(honest, func(r *pb.PayRequest) { r.FirstMonth = month }), contract.Conflict, "on offer")
	}
	p.refused("pay", changed(honest, func(r *pb.PayRequest) { r.Memo = nil }), contract.BadInput, "memo")
	p.refused("pay", changed(honest, func(r *pb.PayRequest) { r.Commitment = nil }), contract.BadInput, "commitment")
}

func TestAProofCountsOnce(t *testing.T) {
	w := newWorld(t)
	p := w.payer(5000).toppedUp()
	request, _ := p.payRequest(1, testPrice)
	w.payer(5000).toppedUp().refused("pay", request, contract.InsufficientFunds, "proof")
	do[pb.PayResponse](p.person, "pay", request)
	p.refused("pay", request, contract.Conflict, "on offer")
	equal(t, "counter", p.status().Balance.Counter, 2)
	request.FirstMonth++
	p.refused("pay", request, contract.Conflict, "balance changed")
	request.Counter++
	p.refused("pay", request, contract.InsufficientFunds, "proof")
}

func TestADepositIsSpentOnceByItsOwner(t *testing.T) {
	w := newWorld(t)
	p, thief := w.payer(5000), w.payer(1)
	inflated, _ := p.topUpRequest(cores.DepositOpening(random(32), 9000))
	p.refused("topUp", inflated, contract.BadInput, "proof")

	thief.depositID = p.depositID
	stolen, _ := thief.topUpRequest(p.deposit)
	thief.refused("topUp", stolen, contract.Conflict, "not this account's")

	again, _ := p.toppedUp().topUpRequest(p.deposit)
	p.refused("topUp", again, contract.Conflict, "spent already")

	reissued := w.depositFor(p.account, p.deposit)
	reissued.Deposit.Id = p.depositID
	reissued.Signature = w.founder.sign(depositStatement(testLibrary, p.account, reissued.Deposit))
	equal(t, "repeated", do[pb.IssueDepositResponse](w.founder, "issueDeposit", reissued).Repeated, true)
	equal(t, "pending", len(p.status().Deposits), 0)
}

func TestADepositMustBeWhatTheTreasurerSigned(t *testing.T) {
	w := newWorld(t)
	owner, other := w.reader(), w.reader()
	request := w.depositFor(owner.account, cores.DepositOpening(random(32), 100))
	for _, change := range []func(*pb.IssueDepositRequest){
		func(r *pb.IssueDepositRequest) { r.Account = other.account },
		func(r *pb.IssueDepositRequest) { r.Deposit.Id = random(depositIDSize) },
		func(r *pb.IssueDepositRequest) { r.Deposit.Commitment = cores.DepositOpening(random(32), 100).Commit() },
		func(r *pb.IssueDepositRequest) {
			r.Signature = w.founder.sign(depositStatement("another-library", r.Account, r.Deposit))
		},
	} {
		w.founder.refused("issueDeposit", changed(request, change), contract.Forbidden, "signature")
	}
}

func TestTheLastTenDaysAreFree(t *testing.T) {
	w := newWorld(t)
	p := w.payer(5000)
	due := time.Unix(p.status().Facts.DueAt, 0)
	w.now = due.Add(-freePeriod - time.Second)
	equal(t, "just before", p.status().NextMonth, 1)
	w.now = due.AddDate(0, 0, 3)
	equal(t, "past due", p.status().NextMonth, 2)
	w.now = due.Add(-freePeriod)
	equal(t, "paid through", p.subscribed(1).status().Member.PaidThrough, 2)
	equal(t, "she reads at once", len(p.access().Seeds), 1)
}

func TestDueDatesKeepTheFoundingDay(t *testing.T) {
	facts := newWorld(t).founder.status().Facts
	dueDate := func() string { return time.Unix(facts.DueAt, 0).UTC().Format(time.DateOnly) }
	equal(t, "first", dueDate(), "2027-02-28")
	for _, step := range [][2]string{
		{"2027-03-05", "2027-03-31"}, // late
		{"2027-03-06", "2027-04-30"}, // early
		{"2027-08-02", "2027-08-31"}, // months late
	} {
		beginNextMonth(facts, must(time.Parse(time.DateOnly, step[0])))
		equal(t, "rotated on "+step[0], dueDate(), step[1])
	}
	equal(t, "month", facts.Month, 4)
}
