package library_test

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
)

func TestEveryWriteThatAReaderCanRepeatForNothingIsRationed(t *testing.T) {
	for name, write := range map[string]func(*Person) error{
		"changeAlgorithm": (*Person).SwapAlgorithm,
		"register":        (*Person).RegisterAgain,
		"replaceKeys": func(p *Person) error {
			next := p.Stranger()
			return p.Becomes(next, "replaceKeys", p.HandOver(next))
		},
	} {
		w := NewWorld(t)
		p := w.Reader()
		repeat := func() error { return write(p) }
		Equal(t, name+" at once", w.Takes(repeat), 20)
		w.Now = w.Now.Add(3 * Day)
		Equal(t, name+" three days later", w.Takes(repeat), 3)
		w.Now = w.Now.Add(1000 * Day)
		Equal(t, name+" years later", w.Takes(repeat), 20)
		w.Now = w.Now.Add(-900 * Day)
		Equal(t, name+" once a wrong clock is set right", w.Takes(repeat), 20)
	}
}

func TestMonthsThatCostNothingAreRationed(t *testing.T) {
	w := NewWorld(t)
	library := Decode[pb.LibraryRecord](w.State[core.LibraryKey])
	library.Facts.Price = 0
	w.State[core.LibraryKey] = Must(proto.Marshal(library))
	p := w.Payer(1).ToppedUp()
	Equal(t, "other writes", w.Takes(p.RegisterAgain), 20)
	request, _ := p.PayRequest(1, 0)
	p.Refused("pay", request, contract.RateLimited, "Try again after 2027-02-01T12:00:00Z")
}

func TestASpentRationStopsNothingThatMatters(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(5000)
	Equal(t, "before she pays", w.Takes(p.RegisterAgain), 20)
	Equal(t, "after she pays", w.Takes(p.Subscribed(1).RegisterAgain), 20)
	Equal(t, "staff", w.Takes(w.Founder.RegisterAgain), 1000)

	Must(0, w.Founder.SwapAlgorithm())
	Do[pb.RetireAlgorithmsResponse](w.Founder, "retireAlgorithms", &pb.RetireAlgorithmsRequest{Algorithms: []enclavepb.SignatureAlgorithm{DefaultAlgorithm}})
	Must(0, p.SwapAlgorithm())
	Do[pb.CloseAccountResponse](p.Person, "closeAccount", &pb.CloseAccountRequest{})
}

func TestManyNewAccountsShareOneRation(t *testing.T) {
	w := NewWorld(t)
	var taken []int
	for range 12 {
		taken = append(taken, w.Takes(w.Reader().RegisterAgain))
	}
	Equal(t, "ten have theirs, and the rest none", slices.Index(taken, 0), 10)
	Equal(t, "a reader with a deposit", w.Takes(w.Payer(1).RegisterAgain), 20)
	w.Now = w.Now.Add(2 * time.Hour)
	Equal(t, "two hours later", w.Takes(w.Reader().RegisterAgain), 2)
}

func TestANewcomersFirstReservationsNeedNoSharedRation(t *testing.T) {
	w := NewWorld(t)
	reservations := func() int {
		p := w.Reader()
		return w.Takes(func() error { return p.Try("reserveId", &pb.ReserveIdRequest{}) })
	}
	for range 10 {
		Do[pb.ReserveIdResponse](w.Reader(), "reserveId", &pb.ReserveIdRequest{})
		Equal(t, "other writes", w.Takes(w.Reader().RegisterAgain), 20)
	}
	Equal(t, "what is left of it", w.Takes(w.Reader().RegisterAgain), 0)
	Equal(t, "reservations after that", reservations(), 2)
}
