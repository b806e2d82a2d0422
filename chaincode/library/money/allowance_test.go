package money_test

import (
	"testing"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/cores"
)

func TestAnAllowanceRunsOutUntilTheNextCalendarMonth(t *testing.T) {
	w := NewWorld(t)
	account, full := w.Reader().Account, cores.PublicOpening(1000)
	w.Seat(&pb.Policy{Roles: true, Money: true, Allowance: 1000})
	first, left := w.Covered(account, full, 600)
	stale, _ := w.Covered(account, full, 600)
	Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", first)
	w.Founder.Refused("issueDeposit", stale, contract.Conflict, "allowance changed")
	stale.Allowance.Counter++
	w.Founder.Refused("issueDeposit", stale, contract.BadInput, "does not show")
	stale.Allowance = nil
	w.Founder.Refused("issueDeposit", stale, contract.NeedsApproval, "allowance")
	rest, _ := w.Covered(account, left, 400)
	Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", rest)

	w.Now = w.Now.Add(24 * time.Hour)
	next, _ := w.Covered(account, full, 1000)
	Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", next)
	w.Now = w.Now.Add(-24 * time.Hour)
	Equal(t, "the month after the clock is set back", w.Founder.Status().Allowance.Month, "2027-02")
}

func TestAnOverdraftHasNoProofAndATopUpIsNoAllowance(t *testing.T) {
	before, deposit := cores.PublicOpening(100), cores.DepositOpening(Random(32), 101)
	wrapped := cores.DepositOpening(Random(32), 1<<32-1)
	statement := cores.AllowStatement{
		Channel: TestLibrary, Account: "a", DepositID: []byte("d"), Before: before.Commit(), After: wrapped.Commit(), Deposit: deposit.Commit(),
	}
	_, err := statement.Prove(before, wrapped, deposit)
	Equal[error](t, "an overdraft", err, cores.ProofError("witness"))

	sum := cores.DepositOpening(Random(32), 201)
	topUp := cores.TopUpStatement(statement)
	topUp.After = sum.Commit()
	proof := Must(topUp.Prove(before, sum, deposit))
	statement.Before, statement.After = topUp.After, topUp.Before
	Equal[error](t, "a top-up's proof", statement.Verify(proof), cores.ProofError("kind"))
	proof[1] = 5
	Equal(t, "one that is relabelled", statement.Verify(proof) != nil, true)
}
