package committee_test

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/committee"
	"rainforest/chaincode/library/core"
)

// waiting logs a proposal, and returns what carries it out as if it were approved.
func waiting(w *World, change *pb.Change) func() error {
	c := w.Direct()
	c.Account = Decode[pb.AccountRecord](w.State[core.AccountKey(w.Founder.Account)])
	Must(0, c.Record(&pb.LogEntry{Event: "proposed", Text: committee.KindOf(change)}))
	p := &pb.Proposal{Proposer: w.Founder.Account, ProposedAt: w.Now.Unix()}
	return func() error {
		done, err := committee.TryProposal(w.Direct(), p, change)
		if err != nil {
			return err
		}
		return done.Keep()
	}
}

func pricing(prices *pb.Prices) *pb.Change {
	return &pb.Change{Kind: &pb.Change_Prices{Prices: prices}}
}

func TestASecondProposalDoesNotUndoTheFirst(t *testing.T) {
	w := NewWorld(t)
	policy := &pb.Policy{Roles: true, Prices: true, Money: true}
	w.Seat(policy)
	guarding := func(change func(*pb.Policy)) func() error {
		after := Changed(policy, change)
		after.Before = policy
		return waiting(w, &pb.Change{Kind: &pb.Change_Policy{Policy: after}})
	}
	before := &pb.Prices{Currency: "USD", Price: TestPrice}
	rivals := []func() error{
		waiting(w, pricing(&pb.Prices{Currency: "USD", Price: 1500, Before: before})),
		guarding(func(p *pb.Policy) { p.Allowance = 7 }),
	}
	for _, carryOut := range []func() error{
		waiting(w, pricing(&pb.Prices{Currency: "USD", Price: 1200, Before: before})),
		waiting(w, pricing(&pb.Prices{Currency: "USD", Price: TestPrice, Plans: []*pb.Plan{{Months: 3, Price: 2500}}, Before: before})),
		guarding(func(p *pb.Policy) { p.Allowance = 500 }),
		guarding(func(p *pb.Policy) { p.Months = true }),
	} {
		Must(0, carryOut())
	}
	for _, carryOut := range rivals {
		Equal(t, "a rival", CodeOf(carryOut()), contract.Conflict)
	}
	Equal(t, "prices", w.Prices(), "1200 3:2500")
	want := &pb.Policy{Roles: true, Prices: true, Money: true, Months: true, Allowance: 500}
	Equal(t, "policy", proto.Equal(Decode[pb.LibraryRecord](w.State[core.LibraryKey]).Committee.Policy, want), true)
}

func TestAProposalOfAWholeRecordFailsOnceTheRecordHasChanged(t *testing.T) {
	w := NewWorld(t)
	second, member := w.Librarian(), w.Reader()
	w.Seat(&pb.Policy{}, w.Founder.Account, second.Account)
	for _, change := range []*pb.Change{
		pricing(&pb.Prices{Currency: "USD", Price: 1200}),
		{Kind: &pb.Change_Policy{Policy: &pb.Policy{Months: true}}},
		{Kind: &pb.Change_Algorithms{Algorithms: &pb.RetireAlgorithmsRequest{}}},
		{Kind: &pb.Change_Roles{Roles: &pb.SetRolesRequest{Account: member.Account, Librarian: true}}},
	} {
		first, next := waiting(w, change), waiting(w, change)
		Equal(t, "the first", first(), nil)
		for i := range core.ListPageSize * core.ListPagesPerRead {
			w.Save(w.Amending(func(s *Settings) { s.Name = fmt.Sprint("Name ", i) }))
		}
		Equal(t, "the second "+committee.KindOf(change), CodeOf(next()), contract.Conflict)
		later := waiting(w, change)
		w.Save(w.Amending(func(s *Settings) { s.Name = "Canopy" }))
		Equal(t, "one that is made afterwards", later(), nil)
	}
}

func TestDecimalsAreSettledOnceAndUnderTheCommitteesGuard(t *testing.T) {
	w := NewWorld(t)
	w.Payer(1)
	settling := func(decimals uint32) *Settings { return w.Amending(func(s *Settings) { s.Decimals = &decimals }) }
	none, two := settling(0), settling(2)
	w.Founder.Refused("updateSettings", settling(uint32(limits.Max_DECIMALS)+1), contract.BadInput, "at most 4")
	for _, policy := range []*pb.Policy{{Prices: true}, {Roles: true, Money: true}} {
		w.Seat(policy)
		w.Founder.Refused("updateSettings", none, contract.NeedsApproval, "decimals")
	}
	before := &pb.Prices{Currency: "USD", Price: TestPrice}
	Must(0, waiting(w, pricing(&pb.Prices{Currency: "USD", Price: TestPrice, Decimals: none.Decimals, Before: before}))())
	w.Seat(&pb.Policy{})
	w.Save(none)
	w.Founder.Refused("updateSettings", two, contract.Conflict, "decimals")
	w.Founder.Refused("updateSettings", settling(2), contract.Forbidden, "money is recorded")
	w.Save(SettingsWith(func(s *Settings) { s.Price = 1200 }))
	Equal(t, "the decimals stay", *w.Founder.Status().Facts.Decimals, *none.Decimals)
}
