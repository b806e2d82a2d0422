package library

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
	"rainforest/cores/threshold"
)

// A member's steps need a device, so e2e/long/committee.test.js takes them. These tests put a committee in place.

func (w *world) librarian() *person {
	p := w.reader()
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: p.account, Librarian: true})
	return p
}

func (w *world) seat(policy *pb.Policy, accounts ...string) {
	record := decode[pb.LibraryRecord](w.state[libraryKey])
	record.Committee = &pb.Committee{Epoch: 1, Threshold: 2, Accounts: accounts, Policy: policy}
	w.state[libraryKey] = must(proto.Marshal(record))
}

// direct is a call outside any request.
func (w *world) direct() *call {
	return &call{Call: &memoryCall{state: w.state, now: w.now, kind: contract.Write}}
}

// covered is a deposit with its proof that an allowance covers it.
func (w *world) covered(account string, before cores.Opening, amount uint32) (*pb.IssueDepositRequest, cores.Opening) {
	deposit, after := cores.DepositOpening(random(32), amount), cores.DepositOpening(random(32), before.Amount-amount)
	request, allowance := w.depositFor(account, deposit), w.founder.status().Allowance
	statement := cores.AllowStatement{
		Channel: testLibrary, Account: w.founder.account, DepositID: request.Deposit.Id, Counter: allowance.Left.Counter,
		Before: before.Commit(), After: after.Commit(), Deposit: deposit.Commit(),
	}
	request.Allowance = &pb.AllowanceSpend{
		Month: allowance.Month, Limit: allowance.Limit, Counter: allowance.Left.Counter, Memo: random(65),
		Steps: []*pb.AllowanceStep{{Commitment: after.Commit(), Proof: must(statement.Prove(before, after, deposit))}},
	}
	return request, after
}

func TestAnAllowanceRunsOutUntilTheNextCalendarMonth(t *testing.T) {
	w := newWorld(t)
	account, full := w.reader().account, cores.PublicOpening(1000)
	w.seat(&pb.Policy{Roles: true, Money: true, Allowance: 1000})
	first, left := w.covered(account, full, 600)
	stale, _ := w.covered(account, full, 600)
	do[pb.IssueDepositResponse](w.founder, "issueDeposit", first)
	w.founder.refused("issueDeposit", stale, contract.Conflict, "allowance changed")
	stale.Allowance.Counter++
	w.founder.refused("issueDeposit", stale, contract.BadInput, "does not show")
	stale.Allowance = nil
	w.founder.refused("issueDeposit", stale, contract.NeedsApproval, "allowance")
	rest, _ := w.covered(account, left, 400)
	do[pb.IssueDepositResponse](w.founder, "issueDeposit", rest)

	w.now = w.now.Add(24 * time.Hour)
	next, _ := w.covered(account, full, 1000)
	do[pb.IssueDepositResponse](w.founder, "issueDeposit", next)
	w.now = w.now.Add(-24 * time.Hour)
	equal(t, "the month after the clock is set back", w.founder.status().Allowance.Month, "2027-02")
}

func TestAnOverdraftHasNoProofAndATopUpIsNoAllowance(t *testing.T) {
	before, deposit := cores.PublicOpening(100), cores.DepositOpening(random(32), 101)
	wrapped := cores.DepositOpening(random(32), 1<<32-1)
	statement := cores.AllowStatement{
		Channel: testLibrary, Account: "a", DepositID: []byte("d"), Before: before.Commit(), After: wrapped.Commit(), Deposit: deposit.Commit(),
	}
	_, err := statement.Prove(before, wrapped, deposit)
	equal[error](t, "an overdraft", err, cores.ProofError("witness"))

	sum := cores.DepositOpening(random(32), 201)
	topUp := cores.TopUpStatement(statement)
	topUp.After = sum.Commit()
	proof := must(topUp.Prove(before, sum, deposit))
	statement.Before, statement.After = topUp.After, topUp.Before
	equal[error](t, "a top-up's proof", statement.Verify(proof), cores.ProofError("kind"))
	proof[1] = 5
	equal(t, "one that is relabelled", statement.Verify(proof) != nil, true)
}

func TestALooserPolicyStillKeepsMembersSeated(t *testing.T) {
	w := newWorld(t)
	member, other := w.librarian(), w.librarian()
	w.seat(&pb.Policy{}, w.founder.account, member.account)
	other.refused("setRoles", &pb.SetRolesRequest{Account: member.account}, contract.NeedsApproval, "roles")
	do[pb.SetRolesResponse](member, "setRoles", &pb.SetRolesRequest{Account: other.account})
}

func TestNoApprovedChangeLeavesTooFewToSign(t *testing.T) {
	w := newWorld(t)
	second, third := w.librarian(), w.librarian()
	w.seat(&pb.Policy{}, w.founder.account, second.account, third.account)
	dismiss := func(p *person) (*draft, error) {
		return w.direct().tryChange(w.founder.account, &pb.Change{Kind: &pb.Change_Roles{Roles: &pb.SetRolesRequest{Account: p.account}}}, nil)
	}
	must(0, must(dismiss(third)).keep())
	_, err := dismiss(second)
	equal(t, "the second dismissal", codeOf(err), contract.Forbidden)
}

func TestOnlyAnApprovedEnclaveIsAdmitted(t *testing.T) {
	w := newWorld(t)
	claims := must(proto.Marshal(&enclavepb.Claims{Channel: testLibrary, MspId: "south"}))
	admits := func(claims []byte) contract.Code { return codeOf(New(Config{}).Admits(w.direct(), claims)) }
	equal(t, "with no committee", admits(claims), "")
	w.seat(&pb.Policy{Enclaves: true})
	equal(t, "unapproved", admits(claims), contract.NeedsApproval)
	approved := must(w.direct().tryChange(w.founder.account, &pb.Change{Kind: &pb.Change_Enclave{Enclave: &pb.NewEnclave{Claims: claims}}}, nil))
	_, err := w.direct().tryChange(w.founder.account, &pb.Change{Kind: &pb.Change_Enclave{Enclave: &pb.NewEnclave{Claims: append(claims, 0x20, 0x7f)}}}, nil)
	equal(t, "claims with a field of the wrong type", codeOf(err), contract.BadInput)
	equal(t, "only tried", admits(claims), contract.NeedsApproval)
	must(0, approved.keep())
	equal(t, "approved", admits(claims), "")
	equal(t, "another", admits(append(claims, 0)), contract.NeedsApproval)
}

func TestOnePersonCannotFillTheAgendaAndProposalsExpire(t *testing.T) {
	w := newWorld(t)
	other := w.librarian()
	forming := func(policy *pb.Policy) *pb.ProposeRequest {
		committee := &pb.NewCommittee{Threshold: 2, Accounts: []string{w.founder.account, other.account}, Policy: policy}
		return &pb.ProposeRequest{Id: random(proposalIDSize), Change: &pb.Change{Kind: &pb.Change_Committee{Committee: committee}}}
	}
	other.refused("propose", forming(&pb.Policy{Money: true}), contract.BadInput, "must guard roles")
	first := forming(&pb.Policy{})
	do[pb.ProposeResponse](w.founder, "propose", first)
	w.founder.refused("propose", first, contract.Conflict, "that id")
	for range 5 {
		for range maxOpenProposals {
			do[pb.ProposeResponse](other, "propose", forming(&pb.Policy{}))
		}
		other.refused("propose", forming(&pb.Policy{}), contract.TooLarge, "open proposals")
		do[pb.ProposeResponse](w.founder, "propose", forming(&pb.Policy{}))
		w.now = w.now.Add(proposalLife + time.Second)
	}
	w.founder.refused("withdrawProposal", &pb.WithdrawProposalRequest{Id: first.Id}, contract.Conflict, "expired")
	listed := do[pb.GetCommitteeResponse](other, "getCommittee", &pb.GetCommitteeRequest{}).Proposals
	equal(t, "listed", len(listed), listedClosedProposals+maxOpenProposals+1)
}

func TestAPinNeverChangesAndAKeyKeepsRunsForItsHandover(t *testing.T) {
	c, key := newWorld(t).direct(), &threshold.Key{}
	pin := threshold.Pin{Run: threshold.Hash{1}, View: threshold.Hash{2}}
	must(0, c.pin(pin))
	equal(t, "the same view again", c.pin(pin), nil)
	pin.View[0]++
	equal(t, "another view", codeOf(c.pin(pin)), contract.Forbidden)

	must(0, c.store(runCountKey(key.ID[:]), &pb.RunCountRecord{Runs: maxRunsOfKey - runsKeptForHandover - 1}))
	equal(t, "the last ordinary run", c.countRun(key, false), nil)
	equal(t, "one more", codeOf(c.countRun(key, false)), contract.TooLarge)
	for range runsKeptForHandover {
		must(0, c.countRun(key, true))
	}
	equal(t, "past the handover's", codeOf(c.countRun(key, true)), contract.TooLarge)
}
