package library

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
)

type settings = pb.UpdateSettingsRequest

// amending starts from the settings as they are now, and is sent later.
func (w *world) amending(change func(*settings)) *settings {
	before := settingsOf(w.founder.status().Facts)
	after := changed(before, change)
	after.Before = before
	return after
}

func (w *world) save(request *settings) {
	w.Helper()
	do[pb.UpdateSettingsResponse](w.founder, "updateSettings", request)
}

func (w *world) prices() string {
	facts := w.founder.status().Facts
	text := fmt.Sprint(facts.Price)
	for _, plan := range facts.Plans {
		text += fmt.Sprintf(" %d:%d", plan.Months, plan.Price)
	}
	return text
}

// waiting logs a proposal, and returns what carries it out as if it were approved.
func (w *world) waiting(change *pb.Change) func() error {
	c := w.direct()
	c.account = decode[pb.AccountRecord](w.state[accountKey(w.founder.account)])
	must(0, c.record(&pb.LogEntry{Event: "proposed", Text: kindOf(change)}))
	p := &proposal{&pb.Proposal{Proposer: w.founder.account, ProposedAt: w.now.Unix()}, change}
	return func() error {
		done, err := w.direct().tryProposal(p)
		if err != nil {
			return err
		}
		return done.keep()
	}
}

func pricing(prices *pb.Prices) *pb.Change {
	return &pb.Change{Kind: &pb.Change_Prices{Prices: prices}}
}

func TestAnEditOfABookChangesOnlyTheDetailsThatItNames(t *testing.T) {
	w := newWorld(t)
	_, book := w.coveredBook()
	edit := func(details *pb.BookDetails, names ...string) *pb.UpdateBooksRequest {
		return editing(&pb.BookUpdate{Id: book.Id, Details: details, Changed: &fieldmaskpb.FieldMask{Paths: names}})
	}
	coverOnly := edit(nil)
	coverOnly.Books[0].Cover = anyCover()
	for _, request := range []*pb.UpdateBooksRequest{
		edit(&pb.BookDetails{Title: "Ferns", Isbn: "unnamed"}, "title"),
		edit(&pb.BookDetails{Description: "Green", Subjects: []string{"Plants"}}, "description", "subjects"),
		edit(nil, "subjects", "creators"),
		coverOnly,
	} {
		do[pb.UpdateBooksResponse](w.founder, "updateBooks", request)
	}
	equal(t, "details", proto.Equal(w.lastChanged().Details, &pb.BookDetails{Title: "Ferns", Description: "Green"}), true)
	equal(t, "logged", w.newestLogEntry().Text, "Ferns")
	w.founder.refused("updateBooks", edit(nil, "title"), contract.BadInput, "title is empty")
	w.founder.refused("updateBooks", edit(nil, "blob"), contract.BadInput, "do not have")
}

func TestSettingsThatWereEditedSideBySideAreAllKept(t *testing.T) {
	w := newWorld(t)
	w.save(w.amending(func(s *settings) { s.Plans = []*pb.Plan{{Months: 6, Price: 5000}} }))
	rival := w.amending(func(s *settings) { s.Price = 1500 })
	inYen := w.amending(func(s *settings) { s.Currency = "JPY" })
	for _, request := range []*settings{
		w.amending(func(s *settings) { s.Name = "Fernhill" }),
		w.amending(func(s *settings) { s.Price = 1200 }),
		w.amending(func(s *settings) { s.Plans = append(s.Plans, &pb.Plan{Months: 3, Price: 2500}) }),
		w.amending(func(s *settings) { s.Plans = nil }),
		w.amending(func(s *settings) { s.Plans = append(s.Plans, &pb.Plan{Months: 12, Price: 9000}) }),
		w.amending(func(s *settings) { s.Price, s.HowToPay = 1200, "Cash" }),
	} {
		w.save(request)
	}
	facts := w.founder.status().Facts
	equal(t, "settings", facts.Name+" "+facts.HowToPay+" "+w.prices(), "Fernhill Cash 1200 3:2500 12:9000")
	w.founder.refused("updateSettings", rival, contract.Conflict, "the price of a month")
	w.founder.refused("updateSettings", inYen, contract.Conflict, "the prices")

	inDollars := w.amending(func(s *settings) { s.Price = 1300 })
	w.save(w.amending(func(s *settings) { s.Currency = "JPY" }))
	w.founder.refused("updateSettings", inDollars, contract.Conflict, "the currency")
}

func TestRolesAndRetiredAlgorithmsChangeOneByOne(t *testing.T) {
	w := newWorld(t)
	p := w.librarian()
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: p.account, KeepLibrarian: true, Treasurer: true, TreasuryKey: keysOf(foundingEpoch)})
	equal(t, "with both", len(p.status().Member.Roles), 3)
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: p.account, KeepTreasurer: true})
	equal(t, "roles", fmt.Sprint(p.status().Member.Roles), "[ROLE_READER ROLE_TREASURER]")

	weak := []enclavepb.SignatureAlgorithm{enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_44}
	strong := []enclavepb.SignatureAlgorithm{enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_87}
	retire := func(before, after []enclavepb.SignatureAlgorithm) string {
		request := &pb.RetireAlgorithmsRequest{Algorithms: after, Before: &pb.RetireAlgorithmsRequest{Algorithms: before}}
		do[pb.RetireAlgorithmsResponse](w.founder, "retireAlgorithms", request)
		return w.newestLogEntry().Text
	}
	retire(nil, weak)
	equal(t, "retired", retire(nil, strong), "ML-DSA-44, ML-DSA-87")
	equal(t, "retired", retire(weak, nil), "ML-DSA-87")
}

func TestASecondProposalDoesNotUndoTheFirst(t *testing.T) {
	w := newWorld(t)
	policy := &pb.Policy{Roles: true, Prices: true, Money: true}
	w.seat(policy)
	guarding := func(change func(*pb.Policy)) func() error {
		after := changed(policy, change)
		after.Before = policy
		return w.waiting(&pb.Change{Kind: &pb.Change_Policy{Policy: after}})
	}
	before := &pb.Prices{Currency: "USD", Price: testPrice}
	rivals := []func() error{
		w.waiting(pricing(&pb.Prices{Currency: "USD", Price: 1500, Before: before})),
		guarding(func(p *pb.Policy) { p.Allowance = 7 }),
	}
	for _, carryOut := range []func() error{
		w.waiting(pricing(&pb.Prices{Currency: "USD", Price: 1200, Before: before})),
		w.waiting(pricing(&pb.Prices{Currency: "USD", Price: testPrice, Plans: []*pb.Plan{{Months: 3, Price: 2500}}, Before: before})),
		guarding(func(p *pb.Policy) { p.Allowance = 500 }),
		guarding(func(p *pb.Policy) { p.Months = true }),
	} {
		must(0, carryOut())
	}
	for _, carryOut := range rivals {
		equal(t, "a rival", codeOf(carryOut()), contract.Conflict)
	}
	equal(t, "prices", w.prices(), "1200 3:2500")
	want := &pb.Policy{Roles: true, Prices: true, Money: true, Months: true, Allowance: 500}
	equal(t, "policy", proto.Equal(decode[pb.LibraryRecord](w.state[libraryKey]).Committee.Policy, want), true)
}

func TestAProposalOfAWholeRecordFailsOnceTheRecordHasChanged(t *testing.T) {
	w := newWorld(t)
	second, member := w.librarian(), w.reader()
	w.seat(&pb.Policy{}, w.founder.account, second.account)
	for _, change := range []*pb.Change{
		pricing(&pb.Prices{Currency: "USD", Price: 1200}),
		{Kind: &pb.Change_Policy{Policy: &pb.Policy{Months: true}}},
		{Kind: &pb.Change_Algorithms{Algorithms: &pb.RetireAlgorithmsRequest{}}},
		{Kind: &pb.Change_Roles{Roles: &pb.SetRolesRequest{Account: member.account, Librarian: true}}},
	} {
		first, next := w.waiting(change), w.waiting(change)
		equal(t, "the first", first(), nil)
		for i := range listPageSize * listPagesPerRead {
			w.save(w.amending(func(s *settings) { s.Name = fmt.Sprint("Name ", i) }))
		}
		equal(t, "the second "+kindOf(change), codeOf(next()), contract.Conflict)
		later := w.waiting(change)
		w.save(w.amending(func(s *settings) { s.Name = "Canopy" }))
		equal(t, "one that is made afterwards", later(), nil)
	}
}

func TestNoPlanIsDearerThanItsMonths(t *testing.T) {
	w := newWorld(t)
	costing := func(price uint32) *settings {
		return w.amending(func(s *settings) { s.Plans = []*pb.Plan{{Months: 3, Price: price}} })
	}
	lower := w.amending(func(s *settings) { s.Price-- })
	w.founder.refused("updateSettings", costing(3*testPrice+1), contract.BadInput, "more than 3 single months")
	w.save(costing(3 * testPrice))
	w.founder.refused("updateSettings", lower, contract.BadInput, "more than 3 single months")

	record := decode[pb.LibraryRecord](w.state[libraryKey])
	record.Facts.Plans[0].Price = 4000
	w.state[libraryKey] = must(proto.Marshal(record))
	w.save(w.amending(func(s *settings) { s.Name = "Fernhill" }))
	p := w.payer(5000).toppedUp()
	dear, _ := p.payRequest(3, 4000)
	p.refused("pay", dear, contract.PriceChanged, "price")
	fair, _ := p.payRequest(3, 3*testPrice)
	equal(t, "paid through", do[pb.PayResponse](p.person, "pay", fair).PaidThrough, 3)
}

func TestDecimalsAreSettledOnceAndUnderTheCommitteesGuard(t *testing.T) {
	w := newWorld(t)
	w.payer(1)
	settling := func(decimals uint32) *settings { return w.amending(func(s *settings) { s.Decimals = &decimals }) }
	none, two := settling(0), settling(2)
	w.founder.refused("updateSettings", settling(maxDecimals+1), contract.BadInput, "at most 4")
	for _, policy := range []*pb.Policy{{Prices: true}, {Roles: true, Money: true}} {
		w.seat(policy)
		w.founder.refused("updateSettings", none, contract.NeedsApproval, "decimals")
	}
	before := &pb.Prices{Currency: "USD", Price: testPrice}
	must(0, w.waiting(pricing(&pb.Prices{Currency: "USD", Price: testPrice, Decimals: none.Decimals, Before: before}))())
	w.seat(&pb.Policy{})
	w.save(none)
	w.founder.refused("updateSettings", two, contract.Conflict, "decimals")
	w.founder.refused("updateSettings", settling(2), contract.Forbidden, "money is recorded")
	w.save(settingsWith(func(s *settings) { s.Price = 1200 }))
	equal(t, "the decimals stay", sameDecimals(w.founder.status().Facts.Decimals, none.Decimals), true)
}
