package members_test

import (
	"bytes"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/cores"
)

func TestWhoeverIsShutOutLeavesOwedTheKeysThatSheHas(t *testing.T) {
	closes := func(_ *World, p *Person) { Do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{}) }
	replacesKeys := func(w *World, p *Person) {
		next := w.Stranger()
		Do[pb.ReplaceKeysResponse](p.With(next), "replaceKeys", p.HandOver(next))
	}
	movedOut := func(w *World) *Person {
		p := w.Subscriber()
		Do[pb.MoveMonthsResponse](w.Founder, "moveMonths", &pb.MoveMonthsRequest{From: p.Account, To: w.Reader().Account})
		return p
	}
	for name, row := range map[string]struct {
		who          func(*World) *Person
		act          func(*World, *Person)
		books, money bool
	}{
		"a subscriber is suspended":      {(*World).Subscriber, (*World).Suspend, true, false},
		"one whose months moved is":      {movedOut, (*World).Suspend, true, false},
		"one who never had the seed is":  {(*World).Reader, (*World).Suspend, false, false},
		"a subscriber replaces her keys": {(*World).Subscriber, replacesKeys, false, false},
		"a librarian is removed":         {(*World).Librarian, (*World).Dismiss, true, false},
		"a librarian closes her account": {(*World).Librarian, closes, true, false},
		"a librarian replaces her keys":  {(*World).Librarian, replacesKeys, true, false},
		"a treasurer is removed":         {(*World).Treasurer, (*World).Dismiss, false, true},
		"a treasurer closes her account": {(*World).Treasurer, closes, false, true},
		"a treasurer replaces her keys":  {(*World).Treasurer, replacesKeys, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			w := NewWorld(t)
			p, ticket := row.who(w), w.Founder.Access().Ticket
			row.act(w, p)
			Equal(t, "the ticket has ended", !bytes.Equal(w.Founder.Access().Ticket, ticket), row.books)
			_, err := w.Founder.Send("addBooks", Must(proto.Marshal(w.NewBooks(1))))
			Equal(t, "a book is refused", CodeOf(err) == contract.Conflict, row.books)
			Equal(t, "a change of the treasury key is owed", w.Founder.Treasury().ChangeOwed, row.money)
			_, err = w.Founder.Send("issueDeposit", Must(proto.Marshal(w.Referenced(w.Founder.Account))))
			Equal(t, "a deposit is refused", CodeOf(err) == contract.Conflict, row.money)
			_, err = w.Founder.Send("issueGifts", Must(proto.Marshal(w.GiftFor(w.Stranger(), cores.DepositOpening(Random(32), 1)))))
			Equal(t, "a gift code is refused", CodeOf(err) == contract.Conflict, row.money)
		})
	}
}
